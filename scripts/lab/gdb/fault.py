"""Runs a lab until its report is printed, and leaves gdb at the fault."""
import os
import signal
import threading

import gdb
from tasks import TASK_UNINTERRUPTIBLE, enter, registers, set_registers, sleepers, source_of
from unwinder import saved_registers, stack_frames

LIMIT_SECONDS = 60


def run_to(*functions):
    """Continues to the first of them that is called, and gives its name. None if time ran out."""
    points = {name: gdb.Breakpoint(f"*{name}", internal=True) for name in functions}
    for point in points.values():
        point.silent = True
    limit = threading.Timer(LIMIT_SECONDS, os.kill, (os.getpid(), signal.SIGINT))
    limit.start()
    gdb.execute("continue", to_string=True)
    limit.cancel()
    reached = next((name for name, point in points.items() if point.hit_count), None)
    for point in points.values():
        point.delete()
    return reached


def stop_at_fault():
    run_to("do_init_module")
    gdb.execute("lx-symbols", to_string=True)
    reached = run_to("kasan_report", "show_regs", "dump_stack", "panic")
    if reached == "dump_stack":
        # Lockdep's report ends with this call, and the kernel would go on.
        run_to(f"{gdb.newest_frame().older().pc():#x}")
    elif reached == "panic":
        blocked = [task for task, _ in sleepers() if task["__state"] == TASK_UNINTERRUPTIBLE]
        if blocked:
            enter(blocked[0])
    elif reached:
        # The report uses only the stack below the fault, so the registers can be put back after it.
        is_trap = reached == "show_regs"
        at_fault = saved_registers(gdb.parse_and_eval("$rdi")) if is_trap else registers()
        run_to("panic")
        set_registers(at_fault)


def show_driver():
    """Moves to the newest frame of the lab's own code, and prints it."""
    level = next((frame.level() for frame in stack_frames() if source_of(frame)), 0)
    gdb.execute(f"frame {level}")
