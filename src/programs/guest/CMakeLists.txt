southpaw_module(guest USES host viewer)
