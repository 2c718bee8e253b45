/* Two requests time out while the poller is collecting them. */
#include "lab.h"
#include "driver.c"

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

static void poller(void *disk)
{
	disk_poll(disk);
}

static void submit_two(struct disk *disk)
{
	memset(ended, 0, sizeof(ended));
	disk_submit(disk, 1, lab_number(10000, 40000));
	disk_submit(disk, 2, lab_number(50000, 90000));
}

static void run_timeouts(struct disk *disk)
{
	lab_sleep(50);
	schedule_work(&disk->timeout_work);
	flush_work(&disk->timeout_work);
}

void lab_trigger(void)
{
	struct disk *disk = kzalloc(sizeof(*disk), GFP_KERNEL);

	disk_init(disk);
	submit_two(disk);
	disk_poll(disk);
	lab_check(ended[1] && ended[2] && !errors[1], "end a polled request");
	submit_two(disk);
	run_timeouts(disk);
	lab_check(ended[1] && errors[1] == -ETIMEDOUT, "end an overdue request");

	for (hold_tag = 2; hold_tag > 0; hold_tag--) {
		submit_two(disk);
		lab_arm();
		lab_thread("poller", poller, disk);
		lab_await_hold("the poller never called hw_status");
		run_timeouts(disk);
		lab_release();
		lab_join();
		lab_check(ended[1] && ended[2], "end every request");
	}
	kfree(disk);
}
