/*
 * toy_link: a network link, and the child links that ride on it.
 * Our own small driver, with the mistake of "A deadlock nobody saw".
 */
#include <linux/list.h>
#include <linux/mutex.h>
#include <linux/rwsem.h>
#include <linux/slab.h>
#include <linux/workqueue.h>

/* The hardware forgets a link's routes, or restarts it. */
void hw_flush(int key);
void hw_restart(int key);

/* Held for every open, restart and delete. */
static DEFINE_MUTEX(config_lock);

struct link {
	struct rw_semaphore children_lock;
	struct list_head children;
	struct list_head node;
	struct link *parent;
	struct work_struct flush_work;
	int key;
	bool up;
};

static void link_flush(struct link *link)
{
	struct link *child;

	down_read_nested(&link->children_lock, !!link->parent);
	hw_flush(link->key);
	list_for_each_entry(child, &link->children, node)
		link_flush(child);
	up_read(&link->children_lock);

	if (link->up) {
		mutex_lock(&config_lock);
		hw_restart(link->key);
		mutex_unlock(&config_lock);
	}
}

static void link_flush_work(struct work_struct *work)
{
	struct link *link = container_of(work, struct link, flush_work);

	link_flush(link);
}

static void link_init(struct link *link, struct link *parent, int key)
{
	*link = (struct link){ .parent = parent, .key = key };
	init_rwsem(&link->children_lock);
	INIT_LIST_HEAD(&link->children);
	INIT_WORK(&link->flush_work, link_flush_work);
	if (parent)
		list_add_tail(&link->node, &parent->children);
}

static void link_open(struct link *link)
{
	struct link *child;

	mutex_lock(&config_lock);
	link->up = true;
	down_read(&link->children_lock);
	list_for_each_entry(child, &link->children, node)
		child->up = true;
	up_read(&link->children_lock);
	mutex_unlock(&config_lock);
}

static void link_delete(struct link *child)
{
	mutex_lock(&config_lock);
	down_write(&child->parent->children_lock);
	list_del(&child->node);
	up_write(&child->parent->children_lock);
	mutex_unlock(&config_lock);
}
