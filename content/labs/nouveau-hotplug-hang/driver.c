/*
 * toy_gpu: sleeps when idle, and probes a socket when a cable moves.
 * Our own small driver, with the mistake of "Two minutes asleep".
 */
#include <linux/slab.h>
#include <linux/wait.h>
#include <linux/workqueue.h>

/* The hardware. All but hw_power need the power to be on. */
void hw_power(bool on);
void hw_mask_cable_irq(void);
int hw_ack_cable_irq(void);
void hw_probe(int socket);

enum power { ON, SUSPENDING, OFF };

struct gpu {
	enum power power;
	int users;
	int moved_socket;
	spinlock_t lock;
	wait_queue_head_t settled;
	struct work_struct suspend_work, cable_work, rescan_work;
};

/* Adds a user, and wakes the GPU. A suspend must finish first. */
static void gpu_get(struct gpu *gpu)
{
	spin_lock(&gpu->lock);
	gpu->users++;
	wait_event_cmd(gpu->settled, gpu->power != SUSPENDING,
		       spin_unlock(&gpu->lock), spin_lock(&gpu->lock));
	if (gpu->power == OFF)
		hw_power(true);
	gpu->power = ON;
	spin_unlock(&gpu->lock);
}

static void gpu_put(struct gpu *gpu)
{
	spin_lock(&gpu->lock);
	gpu->users--;
	spin_unlock(&gpu->lock);
}

static void gpu_cable_work(struct work_struct *work)
{
	struct gpu *gpu = container_of(work, struct gpu, cable_work);

	gpu->moved_socket = hw_ack_cable_irq();
	gpu_get(gpu);
	hw_probe(gpu->moved_socket);
	gpu_put(gpu);
}

/* The firmware asks for this. Socket 0 stands for all of them. */
static void gpu_rescan_work(struct work_struct *work)
{
	struct gpu *gpu = container_of(work, struct gpu, rescan_work);

	gpu_get(gpu);
	hw_probe(0);
	gpu_put(gpu);
}

static void gpu_suspend_work(struct work_struct *work)
{
	struct gpu *gpu = container_of(work, struct gpu, suspend_work);
	bool idle;

	spin_lock(&gpu->lock);
	idle = gpu->power == ON && !gpu->users;
	if (idle)
		gpu->power = SUSPENDING;
	spin_unlock(&gpu->lock);
	if (!idle)
		return;

	hw_mask_cable_irq();
	flush_work(&gpu->cable_work);

	spin_lock(&gpu->lock);
	hw_power(false);
	gpu->power = OFF;
	spin_unlock(&gpu->lock);
	wake_up_all(&gpu->settled);
}

static void gpu_init(struct gpu *gpu)
{
	spin_lock_init(&gpu->lock);
	init_waitqueue_head(&gpu->settled);
	INIT_WORK(&gpu->suspend_work, gpu_suspend_work);
	INIT_WORK(&gpu->cable_work, gpu_cable_work);
	INIT_WORK(&gpu->rescan_work, gpu_rescan_work);
}
