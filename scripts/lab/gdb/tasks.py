"""To gdb a thread is a processor. `lab-task` lends one the registers of a sleeping task."""
from collections import namedtuple

import gdb
from linux.tasks import task_lists
from unwinder import PT_REGS, stack_frames

# What __switch_to_asm pushes, from the task's saved stack pointer up.
SWITCH_FRAME = ("r15", "r14", "r13", "r12", "rbx", "rbp", "rip")
TASK_UNINTERRUPTIBLE = 2

Loan = namedtuple("Loan", "thread own_registers task")
lent = None
left = None


def registers():
    frame = gdb.newest_frame()
    return {name: int(frame.read_register(name)) % 2**64 for name in PT_REGS}


def set_registers(values):
    for name, value in values.items():
        gdb.newest_frame().select()
        gdb.execute(f"set var ${name} = {value:#x}", to_string=True)


def give_back():
    """Makes the lending processor itself again."""
    global lent
    if lent:
        lent.thread.switch()
        set_registers(lent.own_registers)
        lent = None


def enter(task):
    global lent
    give_back()
    lent = Loan(gdb.selected_thread(), registers(), task)
    saved = task["thread"]["sp"].cast(gdb.lookup_type("unsigned long").pointer())
    values = {name: int(saved[index]) for index, name in enumerate(SWITCH_FRAME)}
    set_registers({**values, "rsp": int(saved + len(SWITCH_FRAME))})


def source_of(frame):
    """Its file and line, if it is in the lab's own sources."""
    place = frame.find_sal()
    if place.symtab and place.symtab.filename in ("driver.c", "trigger.c"):
        return {"file": place.symtab.filename, "line": place.line}
    return None


def step_out():
    """For a command that must see the real processors. `step_back` follows it."""
    global left
    left = lent and lent.task, gdb.selected_frame().level()
    give_back()


def step_back():
    task, level = left
    give_back()
    if task is not None:
        enter(task)
    gdb.execute(f"select-frame {level}")


def sleepers():
    """Each task that sleeps in the lab's code, with the function. Blocked ones come first."""
    found = []
    step_out()
    for task in task_lists():
        if not task["on_cpu"]:
            enter(task)
            found += [(task, frame.name()) for frame in stack_frames() if source_of(frame)][:1]
    step_back()
    return sorted(found, key=lambda each: each[0]["__state"] != TASK_UNINTERRUPTIBLE)


class LabTask(gdb.Command):
    """Move to the stack of a sleeping task: lab-task PID.
    Without a PID, list the tasks that sleep in the lab's code. "thread 1" goes back to a processor.
    A task saves only rip, rsp, rbp, rbx and r12 to r15. The other registers are not its own."""

    def invoke(self, pid, from_tty):
        if not pid:
            return self.list()
        task = next((each for each in task_lists() if str(each["pid"]) == pid.strip()), None)
        if task is None:
            raise gdb.GdbError(f'No task has the PID "{pid}". lx-ps lists them.')
        if task["on_cpu"]:
            raise gdb.GdbError(f"Task {pid} is on a processor. Try: info threads")
        enter(task)
        print(f"[Switching to task {pid} ({task['comm'].string()})]")
        gdb.execute("frame 0")

    def list(self):
        found = sleepers()
        print("PID  COMM          SLEEPS IN" if found else "No task sleeps in the lab's code.")
        for task, function in found:
            print(f"{int(task['pid']):<4} {task['comm'].string():<13} {function}")


LabTask("lab-task", gdb.COMMAND_STACK)
HOOKS = {
    "hook-thread": "give_back",
    "info hook-threads": "step_out",
    "info hookpost-threads": "step_back",
    "thread apply hook-all": "step_out",
    "thread apply hookpost-all": "step_back",
}
for hook, function in HOOKS.items():
    gdb.execute(f"define {hook}\npython import tasks; tasks.{function}()\nend")
