southpaw_module(frame USES base)
