/* Runs a lab's trigger. Every run ends in a panic, whose message verdict.ts reads. */
#include "lab.h"
#include <linux/hash.h>
#include <linux/kasan.h>
#include <linux/kthread.h>
#include <linux/module.h>
#include <linux/slab.h>

#define ROUNDS 3
#define STUCK_SECONDS 15

static atomic_t live_threads;

/* Lockdep reports a bug and goes on, so its switch is the only sign. */
void lab_end_if_reported(void)
{
	if (!debug_locks || test_taint(TAINT_WARN))
		panic("a checker has reported a bug");
}

void lab_end(const char *verdict, const char *detail)
{
	lab_end_if_reported();
	panic("lab %s: %s", verdict, detail);
}

void lab_check(bool ok, const char *job)
{
	if (!ok)
		lab_end("idle", job);
}

void lab_sleep(unsigned int ms)
{
	schedule_timeout_idle(msecs_to_jiffies(ms));
}

int lab_number(int least, int most)
{
	static u32 calls;

	return least + hash_32(++calls, 16) % (most - least + 1);
}

/* A freed object waits in KASAN's quarantine, and its shadow byte is then negative. */
bool __no_sanitize_address lab_freed(const void *object)
{
	return *(s8 *)kasan_mem_to_shadow(object) < 0;
}

void lab_interrupt(void (*handler)(void *), void *data)
{
	smp_call_function_single(1, handler, data, true);
}

struct lab_work {
	void (*work)(void *);
	void *data;
};

static int lab_thread_main(void *start)
{
	struct lab_work *own = start;

	own->work(own->data);
	kfree(own);
	atomic_dec(&live_threads);
	return 0;
}

static void start_on(int cpu, const char *name, int (*body)(void *), void *data)
{
	struct task_struct *task = kthread_create(body, data, "%s", name);

	kthread_bind(task, cpu);
	wake_up_process(task);
}

void lab_thread(const char *name, void (*work)(void *), void *data)
{
	struct lab_work *own = kmalloc(sizeof(*own), GFP_KERNEL | __GFP_NOFAIL);

	*own = (struct lab_work){ work, data };
	atomic_inc(&live_threads);
	start_on(1, name, lab_thread_main, own);
}

void lab_join(void)
{
	while (atomic_read(&live_threads))
		lab_sleep(10);
}

static void lab_stuck(struct timer_list *timer)
{
	lab_end("idle", "finish its work");
}

static DEFINE_TIMER(stuck_timer, lab_stuck);

static int lab_main(void *unused)
{
	/* Lets the module finish loading, so that no stack shows that. */
	lab_sleep(100);
	mod_timer(&stuck_timer, jiffies + STUCK_SECONDS * HZ);
	console_verbose();
	pr_info("lab started\n");
	for (int round = 0; round < ROUNDS; round++) {
		lab_trigger();
		lab_end_if_reported();
	}
	/* Work that the driver left behind may still fault. */
	lab_sleep(200);
	lab_end("fixed", "all rounds");
	return 0;
}

static int __init lab_init(void)
{
	start_on(0, "trigger", lab_main, NULL);
	return 0;
}
module_init(lab_init);
MODULE_LICENSE("Dual MIT/GPL");
