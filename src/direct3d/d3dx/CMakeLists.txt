southpaw_module(d3dx USES common model LINKS cglm_headers stb_headers)
