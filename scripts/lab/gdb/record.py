"""Asks gdb what a learner may ask, and writes the answers in the form of recording.ts."""
import json
import re
from pathlib import Path

import gdb
import tasks
from expressions import Explorer, dumps_of, field_names, value_of
from unwinder import ENTRY_CODE, PT_REGS, stack_frames

SOURCE = Path("driver.c").read_text() + Path("trigger.c").read_text()
FUNCTIONS = sorted(set(re.findall(r"^\w[^;(=\n]*\b(\w+)\([^;{]*\)\n\{", SOURCE, re.M)))
STACK_SIZE = 32768

explorer = Explorer(SOURCE)
texts = {}


def said(command):
    """gdb's answer, or its error."""
    try:
        answer = gdb.execute(command, to_string=True)
    except gdb.error as error:
        answer = str(error)
    # gdb is never shown the kernel's source. These lines only say so.
    answer = re.sub(r"^\d+\t(in \S+|\S+: No such file or directory\.)\n", "", answer, flags=re.M)
    # A recording holds no path of the machine that made it.
    answer = re.sub(r" of /\S+/", " of ", answer)
    return re.sub(r"^\$\d+ = ", "$ = ", answer).rstrip("\n")


def moved(command):
    """gdb lets us capture what a move prints only when it is already there."""
    said(command)
    return said(command)


def answers_to(commands):
    return {each: texts.setdefault(said(each), len(texts)) for each in dict.fromkeys(commands)}


def variables_in(frame):
    try:
        block = frame.block()
    except RuntimeError:
        return
    while block and not block.is_static:
        yield from (each.name for each in block if each.is_variable or each.is_argument)
        block = None if block.function else block.superblock


def about_machine(is_task):
    names = [*tasks.SWITCH_FRAME, "rsp"] if is_task else PT_REGS
    yield from [] if is_task else ["info registers"]
    for name in names:
        yield from (f"info registers {name}", f"print ${name}", f"print/x ${name}", f"print/d ${name}")
    yield from ("info frame", "info symbol $rip", "x/i $rip", "x/5i $rip", "x/8gx $rsp", "x/2gx $rbp")
    yield from [] if is_task else [*dumps_of("$rsp"), "x/16a $rsp", "x/10i $rip"]


def about_frame(frame, is_task, is_near, extra):
    """`is_near` is for the kernel's frames that the lab's code has called."""
    yield from ("info args", "info locals")
    function = frame.name()
    if frame.level() == 0 or tasks.source_of(frame):
        yield from about_machine(is_task)
    for name in variables_in(frame):
        if tasks.source_of(frame):
            yield from explorer.variable(name)
        elif is_near and not name.startswith("__"):
            yield from explorer.value(name, followed=2)
    if tasks.source_of(frame):
        yield from explorer.quoted_from(function)
        yield from ["info line"]
        for command in ("disassemble", "disassemble/s"):
            yield from (command, f"{command} {function}")
    yield from extra.get(function, [])


def record_thread(select, extra):
    thread = {"select": select, "says": moved(select), "frames": []}
    thread["answers"] = answers_to(
        ["backtrace", "backtrace full", *(f"backtrace {count}" for count in (1, 2, 3, 4, 5, 6, 8, 10, 20)),
         "info threads"])
    sources = [tasks.source_of(frame) for frame in stack_frames()]
    for level, source in enumerate(sources):
        says = moved(f"frame {level}")
        frame = gdb.selected_frame()
        is_near = any(sources) and not any(sources[:level])
        commands = about_frame(frame, select.startswith("lab-task"), is_near, extra)
        thread["frames"].append({"says": says, "function": frame.name(),
                                 **({"source": source} if source else {}),
                                 "answers": answers_to(commands)})
    return thread


def about_module(report):
    yield from ("lx-ps", "lab-task", "thread apply all backtrace")
    for name in explorer.structs:
        yield from (f"{command} struct {name}" for command in ("ptype", "ptype/o", "whatis"))
        yield f"print sizeof(struct {name})"
        fields = field_names(gdb.lookup_type(f"struct {name}"))
        yield from (f"print &((struct {name} *)0)->{field}" for field in fields)
    yield from (f"ptype struct {name}" for name in re.findall(r"^\tstruct (\w+) \w", SOURCE, re.M))
    yield from (f"ptype enum {name}" for name in re.findall(r"^enum (\w+) \{", SOURCE, re.M))
    yield from (f"print {name}" for name in re.findall(r"^#define ([A-Z_]+)\s", SOURCE, re.M))
    for symbol in gdb.selected_frame().block().static_block:
        if symbol.is_variable and re.search(rf"^static\b.*\b{symbol.name}\b", SOURCE, re.M):
            yield from explorer.variable(symbol.name)
    for function in FUNCTIONS:
        yield from (f"{command} {function}" for command in ("print", "ptype", "info line"))
    for function, offset in re.findall(r"(\w+)\+(0x[0-9a-f]+)/", report):
        if function in FUNCTIONS:
            for place in (f"*({function}+{offset})", f"*{function}+{offset}"):
                yield from (f"list {place}", f"info line {place}")
            yield f"x/i {function}+{offset}"


def about_addresses(report):
    """A learner pastes addresses from the report and from earlier answers."""
    named = re.findall(r"(?:addr|address:|object at|corruption,|R(?:AX|BX|CX|DX|SI|DI):) ([0-9a-f]{16})", report)
    for address in sorted(explorer.addresses | {int(each, 16) for each in named}):
        pointer = f"{address:#x}"
        yield from (f"print {pointer}", f"print/d {pointer}", f"info symbol {pointer}", *dumps_of(pointer))
        if value_of(f"*(long *){pointer}") is not None:
            yield from explorer.casts_of(pointer)
            yield f"print *(struct list_head *){pointer}"
    for task, _ in tasks.sleepers():
        pointer = f"((struct task_struct *){int(task):#x})"
        yield from (f"print {pointer}->pid", f"print {pointer}->comm")


def stack_word(address):
    value = int(gdb.parse_and_eval(f"*(unsigned long *){address}"))
    found = re.match(r"(\S+)(?: \+ (\d+))? in section \.\S*text", said(f"info symbol {value}"))
    symbol = {"symbol": f"{found[1]}+{int(found[2] or 0):#x}"} if found else {}
    return {"value": f"{value:016x}", **symbol}


def record_stack():
    tops = [int(frame.read_register("rsp")) for frame in stack_frames()]
    end = max(top for top in tops if 0 <= top - tops[0] < STACK_SIZE)
    return {"from": f"{tops[0]:016x}", "words": [stack_word(at) for at in range(tops[0], end, 8)]}


def select_frame(threads, wanted):
    """Moves to the first recorded frame that is `wanted`."""
    select, level = next((thread["select"], level) for thread in threads
                         for level, frame in enumerate(thread["frames"]) if wanted(frame))
    said(select)
    said(f"frame {level}")


def is_tidy():
    """A tick that happens to be running would only confuse, and may not unwind."""
    tasks.step_out()
    at_fault, counts = gdb.selected_thread(), []
    for thread in gdb.selected_inferior().threads():
        thread.switch()
        entries = [frame for frame in stack_frames() if frame.pc() in ENTRY_CODE]
        counts.append(len(entries) - (thread == at_fault))
    at_fault.switch()
    tasks.step_back()
    return max(counts) <= 0


def record():
    if not is_tidy():
        raise gdb.GdbError("An unrelated interrupt was running at the fault.")
    extra = json.loads(Path("extra.json").read_text())
    report = Path("console.log").read_text().partition("lab started")[2]
    first = f"lab-task {tasks.lent.task['pid']}" if tasks.lent else f"thread {gdb.selected_thread().num}"
    stack = record_stack()
    selects = [first, "thread 1", "thread 2", *(f"lab-task {task['pid']}" for task, _ in tasks.sleepers())]
    threads = [record_thread(select, extra) for select in dict.fromkeys(selects)]

    # A name means the module's type or variable only in one of its frames.
    select_frame(threads, lambda frame: "source" in frame)
    answers = answers_to(about_module(report)) | answers_to(about_addresses(report))
    symbols = {name: gdb.lookup_symbol(name)[0] for name in FUNCTIONS}
    functions = {name: {"file": symbol.symtab.filename, "line": symbol.line}
                 for name, symbol in symbols.items() if symbol}
    # From outside the module, no listing has an arrow at the current instruction.
    select_frame(threads, lambda frame: frame["function"] == "kthread")
    answers |= answers_to(f"disassemble {name}" for name, at in functions.items() if at["file"] == "driver.c")

    recording = {"gdb": gdb.VERSION, "texts": list(texts), "answers": answers, "threads": threads,
                 "functions": functions, "stack": stack}
    Path("answers.json").write_text(json.dumps(recording))
