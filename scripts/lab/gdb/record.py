"""Puts the questions to gdb, and writes the answers in the form of recording.ts."""
import json
import re
from pathlib import Path

import gdb
import tasks
from expressions import TASK_FIELDS
from questions import FUNCTIONS, about_addresses, about_frame, about_module
from unwinder import ENTRY_CODE, stack_frames

STACK_SIZE = 32768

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


def record_thread(select, extra):
    thread = {"select": select, "says": moved(select), "frames": []}
    thread["answers"] = answers_to(
        [
            "backtrace",
            "backtrace full",
            "info threads",
            *(f"print $lx_current().{name}" for name in TASK_FIELDS),
        ]
    )
    sources = [tasks.source_of(frame) for frame in stack_frames()]
    for level, source in enumerate(sources):
        says = moved(f"frame {level}")
        frame = gdb.selected_frame()
        is_near = any(sources) and not any(sources[:level])
        commands = about_frame(frame, select.startswith("lab-task"), is_near, extra)
        thread["frames"].append(
            {
                "says": says,
                "function": frame.name(),
                **({"source": source} if source else {}),
                "answers": answers_to(commands),
            }
        )
    return thread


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
    select, level = next(
        (thread["select"], level)
        for thread in threads
        for level, frame in enumerate(thread["frames"])
        if wanted(frame)
    )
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
    first = (
        f"lab-task {tasks.lent.task['pid']}"
        if tasks.lent
        else f"thread {gdb.selected_thread().num}"
    )
    stack = record_stack()
    selects = [
        first,
        "thread 1",
        "thread 2",
        *(f"lab-task {task['pid']}" for task, _ in tasks.sleepers()),
    ]
    threads = [record_thread(select, extra) for select in dict.fromkeys(selects)]

    # A name means the module's type or variable only in one of its frames.
    select_frame(threads, lambda frame: "source" in frame)
    answers = answers_to([*about_module(report), *extra.get("*", [])])
    answers |= answers_to(about_addresses(report))
    returns = (
        address
        for thread in threads
        for frame in thread["frames"]
        if "source" in frame
        for address in re.findall(r"^#\d+ +(0x\w+)", frame["says"])
    )
    answers |= answers_to(f"{command} *{at}" for at in returns for command in ("info line", "list"))
    symbols = {name: gdb.lookup_symbol(name)[0] for name in FUNCTIONS}
    functions = {
        name: {"file": symbol.symtab.filename, "line": symbol.line}
        for name, symbol in symbols.items()
        if symbol
    }
    # From outside the module, no listing has an arrow at the current instruction.
    select_frame(threads, lambda frame: frame["function"] == "kthread")
    in_driver = [name for name, at in functions.items() if at["file"] == "driver.c"]
    answers |= answers_to(f"disassemble{way} {name}" for name in in_driver for way in ("", "/s"))

    recording = {
        "gdb": gdb.VERSION,
        "texts": list(texts),
        "answers": answers,
        "threads": threads,
        "functions": functions,
        "stack": stack,
    }
    Path("answers.json").write_text(json.dumps(recording))
