/* clock.h: the program's clock. As the DLL is loaded, the .exe's imports of timeGetTime, GetTickCount, GetTickCount64
 * and QueryPerformanceCounter are pointed here. They then leave out the time spent in the inspector; under
 * SOUTHPAW_CAPTURE they count frames, and Sleep does not wait. */
#pragma once

void clock_pause(void);
void clock_resume(void);
