/* cores.h: how much processor time this process has had, and how much more it was kept waiting for. */
#pragma once

/* Summed over its threads. */
typedef struct CoreTime {
    double running_ms, waiting_ms;
} CoreTime;

/* All zero where the system does not say, as under Wine. */
CoreTime cores_so_far(void);
