/*
 * Makes a step of each place where the driver meets another processor,
 * for lab_sweep. A trigger includes this just before driver.c.
 */
#include <linux/completion.h>
#include <linux/mutex.h>
#include <linux/refcount.h>
#include <linux/slab.h>
#include <linux/spinlock.h>
#include <linux/timer.h>
#include <linux/wait.h>
#include <linux/workqueue.h>

#define spin_lock(lock)		(lab_step(), spin_lock(lock))
#define spin_lock_bh(lock)	(lab_step(), spin_lock_bh(lock))
#define spin_lock_irq(lock)	(lab_step(), spin_lock_irq(lock))
#define _raw_spin_lock_irqsave(lock) (lab_step(), _raw_spin_lock_irqsave(lock))
#define mutex_lock_nested(...)	(lab_step(), mutex_lock_nested(__VA_ARGS__))
#define refcount_inc(count)	(lab_step(), refcount_inc(count))
#define atomic_inc(count)	(lab_step(), atomic_inc(count))
#define __wake_up(...)		(lab_step(), __wake_up(__VA_ARGS__))
#define complete(completion)	(lab_step(), complete(completion))

#define spin_unlock(lock)	(spin_unlock(lock), lab_step())
#define spin_unlock_bh(lock)	(spin_unlock_bh(lock), lab_step())
#define spin_unlock_irq(lock)	(spin_unlock_irq(lock), lab_step())
#define spin_unlock_irqrestore(...) (spin_unlock_irqrestore(__VA_ARGS__), lab_step())
#define mutex_unlock(lock)	(mutex_unlock(lock), lab_step())
