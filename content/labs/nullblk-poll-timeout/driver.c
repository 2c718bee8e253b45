/*
 * toy_disk: a poller collects requests, and a worker ends overdue ones.
 * Our own small driver, with the mistake of "Nothing but the log".
 */
#include <linux/list.h>
#include <linux/slab.h>
#include <linux/workqueue.h>

#define TAGS 4

/* The hardware's result for a request, and the report to its owner. */
int hw_status(int tag);
void owner_done(int tag, int error);

enum state { IDLE, IN_FLIGHT };

struct request {
	int tag;
	enum state state;
	int error;
	unsigned int sector;
	unsigned long deadline;
	union {
		struct list_head node;
		struct request *batch_next;
	};
};

struct disk {
	struct request requests[TAGS];
	struct list_head waiting;
	spinlock_t lock;
	struct work_struct timeout_work;
};

static void request_end(struct request *rq)
{
	rq->state = IDLE;
	owner_done(rq->tag, rq->error);
}

static void disk_submit(struct disk *disk, int tag, unsigned int sector)
{
	struct request *rq = &disk->requests[tag];

	spin_lock(&disk->lock);
	rq->tag = tag;
	rq->sector = sector;
	rq->deadline = jiffies + msecs_to_jiffies(20);
	rq->state = IN_FLIGHT;
	list_add_tail(&rq->node, &disk->waiting);
	spin_unlock(&disk->lock);
}

static void disk_poll(struct disk *disk)
{
	struct request *rq, *next, *batch = NULL;
	LIST_HEAD(mine);

	spin_lock(&disk->lock);
	list_splice_init(&disk->waiting, &mine);
	spin_unlock(&disk->lock);

	list_for_each_entry_safe(rq, next, &mine, node) {
		rq->error = hw_status(rq->tag);
		list_del_init(&rq->node);
		rq->batch_next = batch;
		batch = rq;
	}
	for (rq = batch; rq; rq = next) {
		next = rq->batch_next;
		request_end(rq);
	}
}

static void request_time_out(struct disk *disk, struct request *rq)
{
	spin_lock(&disk->lock);
	list_del_init(&rq->node);
	spin_unlock(&disk->lock);
	rq->error = -ETIMEDOUT;
	request_end(rq);
}

static void disk_timeout_work(struct work_struct *work)
{
	struct disk *disk = container_of(work, struct disk, timeout_work);

	for (int tag = 0; tag < TAGS; tag++) {
		struct request *rq = &disk->requests[tag];

		if (rq->state == IN_FLIGHT && time_after(jiffies, rq->deadline))
			request_time_out(disk, rq);
	}
}

static void disk_init(struct disk *disk)
{
	INIT_LIST_HEAD(&disk->waiting);
	spin_lock_init(&disk->lock);
	INIT_WORK(&disk->timeout_work, disk_timeout_work);
}
