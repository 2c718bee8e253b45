/* A cable moves just as the idle GPU begins to suspend. */
#include "lab.h"
#include "steps.h"
#include "driver.c"

static bool powered;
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
	return lab_number(11, 48);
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

static void cable_irq(void *data)
{
	struct gpu *gpu = data;

	schedule_work(&gpu->cable_work);
}

static struct gpu *plug_in(void)
{
	struct gpu *gpu = kzalloc(sizeof(*gpu), GFP_KERNEL);

	gpu_init(gpu);
	powered = true;
	suspends = probes = acks = 0;
	return gpu;
}

/* The wait has no limit, so that the kernel reports a hang itself. */
static void settle(struct gpu *gpu)
{
	while (work_busy(&gpu->suspend_work) || work_busy(&gpu->cable_work) ||
	       work_busy(&gpu->rescan_work))
		lab_sleep(10);
	lab_check(acks && probes, "notice a cable that moves in a suspend");
	lab_check(!gpu->users, "drop each user that it adds");
	kfree(gpu);
}

static void suspend_first(bool firmware_notices)
{
	struct gpu *gpu = plug_in();

	lab_arm();
	lab_interrupt(idle_timeout, gpu);
	lab_await_hold("the suspend never called hw_mask_cable_irq");
	if (firmware_notices)
		schedule_work(&gpu->rescan_work);
	cable_irq(gpu);
	lab_release();
	settle(gpu);
	lab_check(suspends == 1, "suspend an idle GPU");
}

static void cable_first(void)
{
	struct gpu *gpu = plug_in();

	lab_arm();
	lab_interrupt(cable_irq, gpu);
	lab_await_hold("the cable job took no lock");
	idle_timeout(gpu);
	lab_sleep(10);
	lab_release();
	settle(gpu);
}

void lab_trigger(void)
{
	suspend_first(true);
	suspend_first(false);
	lab_sweep(cable_first);
}
