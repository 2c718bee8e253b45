# The same in a learner's session and in a recording.
set confirm off
set pagination off
set width 0
set print pretty on
# Lockdep's bookkeeping would bury the fields of any struct that holds a lock.
set print max-depth 2
set print entry-values if-needed
# Otherwise a null pointer is labelled with the per-processor variable at offset 0.
set print symbol off
source linux/vmlinux-gdb.py
