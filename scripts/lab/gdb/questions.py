"""The commands that a learner may type in a frame, or anywhere."""
import re
from pathlib import Path

import gdb
import tasks
from expressions import TASK_FIELDS, Explorer, dumps_of, field_names, value_of
from unwinder import PT_REGS

SOURCE = Path("driver.c").read_text() + Path("trigger.c").read_text()
FUNCTIONS = sorted(set(re.findall(r"^\w[^;(=\n]*\b(\w+)\([^;{]*\)\n\{", SOURCE, re.M)))

explorer = Explorer(SOURCE)


def variables_in(frame):
    try:
        block = frame.block()
    except RuntimeError:
        return
    while block and not block.is_static:
        yield from (each.name for each in block if each.is_variable or each.is_argument)
        block = None if block.function else block.superblock


def globals_in(frame):
    return [
        symbol.name
        for symbol in frame.block().static_block
        if symbol.is_variable and re.search(rf"^static\b.*\b{symbol.name}\b", SOURCE, re.M)
    ]


def is_pointer(name):
    value = value_of(name)
    return value is not None and value.type.strip_typedefs().code == gdb.TYPE_CODE_PTR


def about_machine(is_task):
    names = [*tasks.SWITCH_FRAME, "rsp"] if is_task else PT_REGS
    if not is_task:
        yield from ("info registers", "info registers cr2", "print $cr2", "print/x $cr2")
        yield from (*dumps_of("$rsp"), "x/16a $rsp", "x/10i $rip")
    for name in names:
        yield from (
            f"info registers {name}",
            f"print ${name}",
            f"print/x ${name}",
            f"print/d ${name}",
        )
    yield from (
        "info frame",
        "info symbol $rip",
        "x/i $rip",
        "x/5i $rip",
        "x/8gx $rsp",
        "x/2gx $rbp",
    )


def about_pointers(frame):
    """Whether two pointers are the same, and what a register that holds one points to."""
    own = [name for name in variables_in(frame) if is_pointer(name)]
    others = [*own, *filter(is_pointer, globals_in(frame))]
    yield from (f"print {a} == {b}" for a in own for b in others if a != b)
    for name in ("rdi", "rsi", "rbx", "r12", "r13"):
        if int(frame.read_register(name)) % 2**64 in (int(value_of(each)) for each in own):
            yield from explorer.casts_of(f"${name}")


def about_frame(frame, is_task, is_near, extra):
    """`is_near` is for the kernel's frames that the lab's code has called."""
    yield from ("info args", "info locals")
    function = frame.name()
    if frame.level() == 0 or tasks.source_of(frame):
        yield from about_machine(is_task)
    if frame.level() == 0 and is_near and not is_task:
        yield "disassemble"
    for name in variables_in(frame):
        if tasks.source_of(frame):
            yield from explorer.variable(name)
        elif is_near and not name.startswith("__"):
            yield from explorer.value(name, followed=2)
    if tasks.source_of(frame):
        yield from explorer.quoted_from(function)
        yield from about_pointers(frame)
        yield "info line"
        for command in ("disassemble", "disassemble/s"):
            yield from (command, f"{command} {function}")
    yield from extra.get(function, [])


def about_module(report):
    yield from ("lx-ps", "lab-task", "thread apply all backtrace", "print jiffies", "print current")
    yield from (f"thread apply all backtrace {count}" for count in (1, 2, 3, 5))
    for name in explorer.structs:
        yield from (f"{command} struct {name}" for command in ("ptype", "ptype/o", "whatis"))
        yield f"print sizeof(struct {name})"
        fields = field_names(gdb.lookup_type(f"struct {name}"))
        for command in ("print", "print/x"):
            yield from (f"{command} &((struct {name} *)0)->{field}" for field in fields)
    yield from (f"ptype struct {name}" for name in re.findall(r"^\tstruct (\w+) \w", SOURCE, re.M))
    yield from (f"ptype {name}" for name in re.findall(r"^\t(\w+_t) ", SOURCE, re.M))
    for name in re.findall(r"^enum (\w+) \{", SOURCE, re.M):
        yield f"ptype enum {name}"
        for field in gdb.lookup_type(f"enum {name}").fields():
            yield from (f"print (enum {name}){field.enumval}", f"print/d {field.name}")
    yield from (f"print {name}" for name in re.findall(r"^#define ([A-Z_]+)\s", SOURCE, re.M))
    for name in globals_in(gdb.selected_frame()):
        yield from explorer.variable(name)
    for function in FUNCTIONS:
        yield from (f"{command} {function}" for command in ("print", "ptype", "info line"))
    for function, offset in re.findall(r"(\w+)\+(0x[0-9a-f]+)/", report):
        if function in FUNCTIONS:
            for place in (f"*({function}+{offset})", f"*{function}+{offset}"):
                yield from (f"list {place}", f"info line {place}")
            yield f"x/i {function}+{offset}"


def about_addresses(report):
    """A learner pastes addresses from the report and from earlier answers."""
    named = re.findall(
        r"(?:addr|address:|object at|corruption,|R(?:AX|BX|CX|DX|SI|DI):) ([0-9a-f]{16})", report
    )
    for address in sorted(explorer.addresses | {int(each, 16) for each in named}):
        pointer = f"{address:#x}"
        yield from (
            f"print {pointer}",
            f"print/d {pointer}",
            f"info symbol {pointer}",
            *dumps_of(pointer),
        )
        if value_of(f"*(long *){pointer}") is not None:
            yield from explorer.casts_of(pointer)
            yield f"print *(struct list_head *){pointer}"
    for task, _ in tasks.sleepers():
        for pointer in (
            f"((struct task_struct *){int(task):#x})",
            f"$lx_task_by_pid({task['pid']})",
        ):
            yield from (f"print {pointer}->{name}" for name in TASK_FIELDS)
