/* The verdict on one attempt: right, wrong, or open to doubt. */
#ifndef KTOUR_VERDICT_H
#define KTOUR_VERDICT_H

#include "find/findings.h"

/* The finding takes the workspace's path, and leaves a new one there. */
Finding verdict_on(const Attempt *attempt, Workspace *workspace, Wanted wanted);

#endif
