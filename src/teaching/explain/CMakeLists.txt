southpaw_module(explain USES base)
