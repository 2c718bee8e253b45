/* Two requests time out while the poller is collecting them. */
#include "lab.h"
#include "steps.h"
#include "driver.c"

static struct disk *the_disk;
static int ended[TAGS], errors[TAGS], hold_tag;

int hw_status(int tag)
{
	if (tag == hold_tag)
		lab_hold();
	return 0;
}

void owner_done(int tag, int error)
{
	lab_check(++ended[tag] == 1, "end each request only once");
	errors[tag] = error;
}

static void poller(void *unused)
{
	disk_poll(the_disk);
}

static void timer_tick(void *unused)
{
	schedule_work(&the_disk->timeout_work);
}

static void submit_overdue(void)
{
	memset(ended, 0, sizeof(ended));
	disk_submit(the_disk, 1, lab_number(10000, 40000));
	disk_submit(the_disk, 2, lab_number(50000, 90000));
	lab_sleep(30);
}

static void run_timeouts(void)
{
	timer_tick(NULL);
	flush_work(&the_disk->timeout_work);
}

static void poller_first(void)
{
	submit_overdue();
	lab_arm();
	lab_thread("poller", poller, NULL);
	lab_await_hold("the poller never called hw_status");
	run_timeouts();
	lab_release();
	lab_join();
	lab_check(ended[1] && ended[2], "end every request");
}

static void worker_first(void)
{
	submit_overdue();
	lab_arm();
	lab_interrupt(timer_tick, NULL);
	lab_await_hold("the worker took no lock");
	poller(NULL);
	lab_release();
	flush_work(&the_disk->timeout_work);
	lab_check(ended[1] && ended[2], "end every request");
}

void lab_trigger(void)
{
	the_disk = kzalloc(sizeof(*the_disk), GFP_KERNEL);
	disk_init(the_disk);
	submit_overdue();
	poller(NULL);
	lab_check(ended[1] && ended[2] && !errors[1], "end a polled request");
	submit_overdue();
	run_timeouts();
	lab_check(ended[1] && errors[1] == -ETIMEDOUT, "end an overdue request");

	for (hold_tag = 2; hold_tag > 0; hold_tag--)
		poller_first();
	lab_sweep(poller_first);
	lab_sweep(worker_first);
	kfree(the_disk);
}
