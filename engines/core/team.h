/* The threads of one run. */
#ifndef CORE_TEAM_H
#define CORE_TEAM_H

typedef struct bfs_team bfs_team;

/* Ends the threads and frees the team, which may be NULL. */
void bfs_team_disband(bfs_team *team);

#endif
