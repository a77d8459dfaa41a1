/* The lock's moves on one block of a bitmap. bitmap.c describes the layout. */
#ifndef LOCK_KERNEL_H
#define LOCK_KERNEL_H

#include "lock/lock.h"

size_t bfs_lock_table_bytes(const lock_layout *layout);
const void *bfs_lock_prepare(const bfs_space *space, bfs_run *run);
size_t bfs_lock_feeds(const bfs_space *space, const void *tables, uint64_t block, uint64_t *fed);
bfs_image_function bfs_lock_image;
bfs_image_function bfs_lock_image_avx2;

#endif
