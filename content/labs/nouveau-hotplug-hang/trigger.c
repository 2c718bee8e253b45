/* A cable moves just as the idle GPU begins to suspend. */
#include "lab.h"
#include "driver.c"

static bool powered = true;
static int suspends, probes, acks;

void hw_power(bool on)
{
	powered = on;
	suspends += !on;
}

void hw_mask_cable_irq(void)
{
	lab_hold();
}

int hw_ack_cable_irq(void)
{
	int before = suspends;

	lab_sleep(50);
	lab_check(powered && suspends == before,
		  "keep the power on until a cable's interrupt is answered");
	acks++;
	return lab_number(1, 6);
}

void hw_probe(int socket)
{
	lab_check(powered, "wake the GPU before a probe");
	probes++;
}

static void idle_timeout(void *data)
{
	struct gpu *gpu = data;

	schedule_work(&gpu->suspend_work);
}

/* The wait has no limit, so that the kernel reports a hang itself. */
static void settle(struct gpu *gpu)
{
	while (work_busy(&gpu->suspend_work) || work_busy(&gpu->cable_work) ||
	       work_busy(&gpu->rescan_work))
		lab_sleep(10);
}

static void move_cable(struct gpu *gpu, bool firmware_notices)
{
	suspends = probes = acks = 0;
	lab_arm();
	lab_interrupt(idle_timeout, gpu);
	lab_await_hold("the suspend never called hw_mask_cable_irq");
	if (firmware_notices)
		schedule_work(&gpu->rescan_work);
	schedule_work(&gpu->cable_work);
	lab_release();

	settle(gpu);
	lab_check(suspends == 1, "suspend an idle GPU");
	lab_check(acks && probes, "notice a cable that moves in a suspend");
	lab_check(!gpu->users, "drop each user that it adds");
}

void lab_trigger(void)
{
	struct gpu *gpu = kzalloc(sizeof(*gpu), GFP_KERNEL);

	gpu_init(gpu);
	move_cable(gpu, true);
	move_cable(gpu, false);
	kfree(gpu);
}
