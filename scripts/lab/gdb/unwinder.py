"""The kernel's entry code has no unwind tables, so gdb alone prints junk beyond it."""
import gdb
from gdb.unwinder import Unwinder, register_unwinder

# gdb's name for each field of struct pt_regs.
PT_REGS = {
    **{f"r{name}": name for name in ("ax", "bx", "cx", "dx", "si", "di", "bp", "sp", "ip")},
    **{f"r{number}": f"r{number}" for number in range(8, 16)},
    "eflags": "flags",
}
ENTRY_CODE = range(*(int(gdb.parse_and_eval(f"&__entry_text_{end}")) for end in ("start", "end")))


def saved_registers(pt_regs):
    regs = pt_regs.cast(gdb.lookup_type("struct pt_regs").pointer())
    return {register: int(regs[field]) for register, field in PT_REGS.items()}


class FrameId:
    def __init__(self, sp, pc):
        self.sp, self.pc = sp, pc


class EntryUnwinder(Unwinder):
    def __call__(self, frame):
        pc, sp, bp = (frame.read_register(name) for name in ("rip", "rsp", "rbp"))
        # An entry leaves the address of the registers that it saved, plus one, in rbp.
        if int(pc) % 2**64 in ENTRY_CODE and int(bp) & 1:
            info = frame.create_unwind_info(FrameId(sp, pc))
            for name, value in saved_registers(gdb.Value(int(bp) - 1)).items():
                kind = frame.read_register(name).type
                info.add_saved_register(name, gdb.Value(value.to_bytes(8, "little"), kind))
            return info
        return None


register_unwinder(None, EntryUnwinder("kernel-entry"))


def real_frames(frames, name_of=gdb.Frame.name):
    """Those up to the function in which every stack begins."""
    for frame in frames:
        yield frame
        if name_of(frame) in ("ret_from_fork", "secondary_startup_64", "entry_SYSCALL_64"):
            return


class BacktraceEnd:
    name, priority, enabled = "kernel-end", 100, True

    def filter(self, frames):
        return real_frames(frames, lambda each: each.inferior_frame().name())


def stack_frames():
    """The selected thread's frames, from the newest."""

    def all_frames(frame):
        while frame:
            yield frame
            frame = frame.older()

    return list(real_frames(all_frames(gdb.newest_frame())))


gdb.frame_filters[BacktraceEnd.name] = BacktraceEnd()
