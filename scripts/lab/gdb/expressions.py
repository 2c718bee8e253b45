"""The commands that a learner may type about a value, found by following it."""
import re

import gdb

# The only fields of the kernel's own structs that are followed.
KERNEL_FIELDS = {
    "next",
    "prev",
    "owner",
    "counter",
    "refs",
    "count",
    "done",
    "func",
    "function",
    "expires",
    "wait_list",
    "pid",
    "comm",
    "lockdep_depth",
}
RECORDS = (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION)
TASK_FIELDS = ("pid", "comm", "__state")
LARGEST_KERNEL_STRUCT = 512
MOST_POINTERS = 3
MOST_ELEMENTS = 10


def value_of(expression):
    """None if gdb cannot read it."""
    try:
        value = gdb.parse_and_eval(expression)
        value.fetch_lazy()
        return None if value.is_optimized_out else value
    except gdb.error:
        return None


def field_names(kind):
    """Those of an unnamed union count as the struct's own."""
    return [
        name
        for field in kind.fields()
        for name in ([field.name] if field.name else field_names(field.type))
    ]


def dumps_of(pointer):
    return [f"x/{count}gx {pointer}" for count in ("", 2, 4, 8, 16)]


def about_mutex(mutex):
    """The low three bits of its owner are flags."""
    owner = f"{mutex}.owner.counter & ~7"
    yield from (f"print/x {owner}", f"print (struct task_struct *)({owner})")
    yield from (f"print ((struct task_struct *)({owner}))->{name}" for name in TASK_FIELDS)
    yield f"print *(struct mutex_waiter *){mutex}.wait_list.next"


class Explorer:
    def __init__(self, source):
        self.source = source
        self.structs = re.findall(r"^struct (\w+) \{", source, re.M)
        # The value of every pointer that was met.
        self.addresses = set()

    def casts_of(self, pointer):
        return [f"print *(struct {name} *){pointer}" for name in self.structs]

    def variable(self, name):
        yield from (f"{command} {name}" for command in ("whatis", "ptype"))
        yield f"print sizeof({name})"
        yield from self.value(name)
        value = value_of(name)
        if value is None or value.type.strip_typedefs().code != gdb.TYPE_CODE_PTR:
            return
        yield from (f"{command} *{name}" for command in ("whatis", "ptype", "print/x"))
        yield from (f"print sizeof(*{name})", f"ptype/o *{name}", f"ptype/o {name}")
        yield from (*dumps_of(name), f"x/16wx {name}", f"x/4gd {name}")
        yield from self.casts_of(name)
        if value.type.strip_typedefs().target().code == gdb.TYPE_CODE_VOID:
            for struct in self.structs:
                yield f"print (struct {struct} *){name}"
                cast = f"((struct {struct} *){name})"
                yield from self.pointer(cast, value_of(cast), 1, ())

    def value(self, expression, followed=0, above=()):
        """`above` has the addresses on the way here, so that a circle of pointers ends."""
        yield f"print {expression}"
        if followed <= 1:
            yield from (f"print &{expression}", f"whatis {expression}")
        value = value_of(expression)
        if value is None:
            return
        kind = value.type.strip_typedefs()
        if (followed < MOST_POINTERS or kind.code == gdb.TYPE_CODE_INT) and kind.sizeof <= 8:
            yield f"print/x {expression}"
        if kind.code == gdb.TYPE_CODE_ENUM:
            yield from (f"print/d {expression}", f"print (int){expression}", f"ptype {expression}")
        if kind.code == gdb.TYPE_CODE_INT and int(value) < 0:
            yield f"print/u {expression}"
        if kind.code in RECORDS and followed <= 1:
            yield f"x/{'w' if kind.sizeof == 4 else 'g'}x &{expression}"
        if kind.tag == "mutex":
            yield from about_mutex(expression)
        if kind.code in RECORDS:
            yield from self.fields(f"{expression}.", kind, followed, above)
        elif kind.code == gdb.TYPE_CODE_ARRAY and kind.target().sizeof > 1:
            for index in range(min(kind.range()[1] + 1, MOST_ELEMENTS)):
                yield from self.value(f"{expression}[{index}]", followed, above)
        elif kind.code == gdb.TYPE_CODE_PTR and kind.target().code == gdb.TYPE_CODE_FUNC:
            yield f"info symbol {expression}"
        elif kind.code == gdb.TYPE_CODE_PTR:
            yield from self.pointer(expression, value, followed, above)

    def pointer(self, expression, value, followed, above):
        address, target = int(value), value.type.strip_typedefs().target().strip_typedefs()
        if target.tag in self.structs or target.sizeof <= LARGEST_KERNEL_STRUCT:
            yield f"print *{expression}"
        if followed <= 1:
            yield from (f"print/d {expression}", f"x/s {expression}")
        if target.tag == "list_head":
            yield from self.list_entry(expression, followed)
        if target.code == gdb.TYPE_CODE_VOID and followed == 0:
            yield from self.casts_of(expression)
        if address in above or followed >= MOST_POINTERS:
            return
        self.addresses.add(address)
        if target.code in RECORDS:
            yield from self.fields(f"{expression}->", target, followed + 1, (*above, address))
        name = re.search(r"\w*$", expression)[0]
        if name and re.search(rf"\b{name}\[\w", self.source) and followed <= 1:
            for index in range(MOST_ELEMENTS):
                yield f"print &{expression}[{index}]"
                yield from self.value(f"{expression}[{index}]", MOST_POINTERS)
            yield from (f"print *{expression}@{count}" for count in (2, 3, 4, 8))

    def list_entry(self, link, followed):
        """The struct that a link leads to, for each struct that begins with a `node`."""
        for struct in re.findall(r"^struct (\w+) \{\n\tstruct list_head node;", self.source, re.M):
            yield f"print *(struct {struct} *){link}"
            if followed <= 2:
                yield f'print *$container_of({link}, "struct {struct}", "node")'
                for name in field_names(gdb.lookup_type(f"struct {struct}")):
                    yield f"print ((struct {struct} *){link})->{name}"

    def fields(self, prefix, kind, followed, above):
        for name in field_names(kind):
            if kind.tag in self.structs or name in KERNEL_FIELDS:
                yield from self.value(prefix + name, followed, above)

    def quoted_from(self, function):
        """Each variable, field and macro as the function's own text spells it."""
        body = re.search(rf"^\w.*\b{function}\([^;{{]*\{{(.*?)^\}}", self.source, re.M | re.S)
        for expression in re.findall(
            r"(?<![\w>.])[A-Za-z_]\w*(?:(?:->|\.)\w+|\[\w+\])*(?![\w(])", body[1] if body else ""
        ):
            if value_of(expression) is not None:
                yield from self.value(
                    expression, followed=1 if "[" in expression else MOST_POINTERS
                )
