foreach(name IN ITEMS misuse lifetimes state recording pictures targets)
    southpaw_test(device_${name} ${name}.c bench.c)
endforeach()
