"""Runs main.py as `python3 main.py` would. Imported once, into the snapshot that every case starts from."""

import ast
import atexit
import builtins
import collections
import functools
import gc
import importlib.util
import io
import json
import os
import random
import re
import sys
import threading
import traceback
import types

# Importing from the zipped library compiles each module anew, which would cost every case its time.
PRELOADED = """array bisect collections copy dataclasses decimal enum fractions heapq
itertools math operator pprint queue re statistics string time typing""".split()

# They can be imported here, but start no process.
USELESS = ["multiprocessing", "subprocess"]

# Ways out to JavaScript, where something could be left for the next case.
PYODIDES_OWN = ["js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "ctypes", "_ctypes"]

# What these modules have on a judge, and may lack here.
LINUX_ONLY = {
    "os": r"fork\w*|sched_\w+|nice|getloadavg|wait\w*|kill\w*",
    "resource": r"getrusage|getpagesize|prlimit|error|R(USAGE|LIMIT)_[A-Z]+",
    "signal": r"alarm|pause|[gs]etitimer|ITIMER_[A-Z]+|SIG[A-Z]+",
}

BROAD_ERRORS = re.compile(r"\b(BaseException|Exception|RuntimeError|RecursionError)\b")

FRAMES_SHOWN = 1000

# They are kept, since freeing a long traceback recurses in C.
uncaught = []

# A daemon may never end, so it runs only once the program waits for it.
daemons = []


def is_lacking(module):
    """Where the program was written, it may be a package or a file beside it."""
    top = module.split(".")[0]
    return top in USELESS + PYODIDES_OWN or (top not in sys.modules and not importlib.util.find_spec(top))


def check(source):
    """What is known before the program runs, as JSON."""
    try:
        compile(source, "main.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        diagnostic = {
            "line": getattr(error, "lineno", None) or 1,
            "column": max(getattr(error, "offset", None) or 1, 1),
            "message": f"{type(error).__name__}: {getattr(error, 'msg', error)}",
        }
        text = "".join(traceback.format_exception_only(error))
        return json.dumps({"kind": "rejected", "text": text, "diagnostics": [diagnostic]})

    # Only at the top level: an import under `try` or `if` may well be optional.
    for node in ast.parse(source).body:
        names = [one.name for one in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            names = [node.module] if node.module else []
        for name in names:
            if is_lacking(name):
                return json.dumps({"kind": "lacking", "lack": "module", "name": name})
    return json.dumps({"kind": "compiled", "executable": source})


def lack(what, name=""):
    """Ends the case without a verdict."""
    os.write(os.open("/dev/lack", os.O_WRONLY), f"{what} {name}".encode())


def decline_if_linux_only(module, name):
    if module in LINUX_ONLY and re.fullmatch(LINUX_ONLY[module], name or ""):
        lack("module", f"{module}.{name}")


def decline_if_lack(error):
    """Ends the case if the browser is to blame for this error."""
    if isinstance(error, ImportError) and error.name:
        if is_lacking(error.name):
            lack("module", error.name)
        decline_if_linux_only(error.name, error.name_from)
    if isinstance(error, AttributeError) and isinstance(error.obj, types.ModuleType):
        decline_if_linux_only(error.obj.__name__, error.name)
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        lack("stack")


def fail(error):
    """Prints the traceback without the frames of this file."""
    uncaught.append(error)
    decline_if_lack(error)

    # An endless recursion may have a million frames, and describing each takes longer than it ran.
    last_frames = collections.deque(maxlen=FRAMES_SHOWN)
    frame = error.__traceback__
    while frame:
        last_frames.append(frame)
        frame = frame.tb_next
    report = traceback.TracebackException(type(error), error, last_frames[0])
    report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
    sys.stderr.write("".join(report.format()))


def start_thread(thread):
    """There are no threads, but programs start one only to get a deeper stack."""
    threading.Condition.wait = lambda *_, **__: lack("threads")
    if thread.daemon:
        daemons.append(thread)
    else:
        run_thread(thread)


def join_thread(thread, timeout=None):
    if thread in daemons:
        daemons.remove(thread)
        run_thread(thread)


def run_thread(thread):
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        fail(error)


def stand_in_for_resource():
    """Programs raise their limits with it, and here there are none to raise."""
    resource = types.ModuleType("resource")
    resource.RLIMIT_DATA, resource.RLIMIT_STACK, resource.RLIMIT_AS = 2, 3, 9
    resource.RLIM_INFINITY = -1
    resource.getrlimit = lambda which: (-1, -1)
    resource.setrlimit = lambda which, limits: None
    sys.modules["resource"] = resource


def cache_in_python():
    """Python calls Python without using the browser's small stack, unless C lies between."""
    import _functools

    del _functools._lru_cache_wrapper
    spec = importlib.util.find_spec("functools")
    plain = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(plain)

    def cached(function, *settings):
        def uncounted(*values, **named):
            # This frame and the cache's are not the program's, so the limit is not to count them.
            sys.setrecursionlimit(min(sys.getrecursionlimit() + 2, 2**31 - 1))
            try:
                return function(*values, **named)
            finally:
                sys.setrecursionlimit(sys.getrecursionlimit() - 2)

        return plain._lru_cache_wrapper(uncounted, *settings)

    functools._lru_cache_wrapper = cached


def calls_of(node, names):
    calls = (one for one in ast.walk(node) if isinstance(one, ast.Call))
    return [call for call in calls if getattr(call.func, "id", None) in names]


def list_recursive_sums(tree):
    """For the same reason, `sum(search(x) for x in xs)` within `search` first makes a list."""
    for function in ast.walk(tree):
        if not isinstance(function, ast.FunctionDef):
            continue
        for call in calls_of(function, ["sum", "max", "min"]):
            items = call.args[0] if call.args else None
            if isinstance(items, ast.GeneratorExp) and calls_of(items, [function.name]):
                call.args[0] = ast.copy_location(ast.ListComp(items.elt, items.generators), items)


def watch_handlers(tree):
    """A broad `except` must not hide a lack, unless it stands round an import or a call to the system."""
    for node in ast.walk(tree):
        if not isinstance(node, ast.Try):
            continue
        inside = [one for statement in node.body for one in ast.walk(statement)]
        imports = any(isinstance(one, (ast.Import, ast.ImportFrom)) for one in inside)
        if imports or any(getattr(one, "id", None) in LINUX_ONLY for one in inside):
            continue
        for handler in node.handlers:
            if handler.type is None or BROAD_ERRORS.search(ast.unparse(handler.type)):
                watch = ast.Expr(ast.Call(ast.Name("__caught__", ast.Load()), [], []))
                handler.body.insert(0, ast.copy_location(watch, handler))


def compiled(source):
    tree = ast.parse(source, "main.py")
    list_recursive_sums(tree)
    watch_handlers(tree)
    return compile(ast.fix_missing_locations(tree), "main.py", "exec", dont_inherit=True)


def prepare():
    cache_in_python()
    for name in PRELOADED:
        importlib.import_module(name)
    threading.Thread.start = start_thread
    threading.Thread.join = join_thread
    builtins.__caught__ = lambda: decline_if_lack(sys.exception())
    threading.stack_size = lambda size=0: 0
    stand_in_for_resource()
    gc.collect()
    gc.freeze()


def open_streams():
    """As on a judge, where they are no terminal, so that output waits for a flush."""
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", 8192, "utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)


def flush_everything():
    """Python does this as it shuts down, and programs that never close a file rely on it."""
    # After a crash the files count for nothing, and a million frames may lie among the objects.
    files = [] if uncaught else [one for one in gc.get_objects() if issubclass(type(one), io.IOBase)]
    for file in [sys.stdout, *files]:
        try:
            file.flush()
        except Exception:
            pass


def status_of(source):
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = "main.py"
    main.__builtins__ = builtins
    try:
        exec(compiled(source), vars(main))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        # A program that took all the memory has left none for its traceback.
        if isinstance(error, MemoryError):
            os.write(2, b"\nMemoryError\n")
            os._exit(1)
        fail(error)
    return 0


def run(arguments):
    open_streams()
    sys.modules.update(dict.fromkeys(USELESS + PYODIDES_OWN))
    random.seed()
    sys.argv = ["main.py", *arguments]
    with open("main.py", encoding="utf-8") as file:
        status = status_of(file.read())
    if daemons:
        lack("threads")
    atexit._run_exitfuncs()
    flush_everything()
    os._exit(status or int(bool(uncaught)))
