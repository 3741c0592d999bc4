southpaw_module(marking USES classroom cpu)
