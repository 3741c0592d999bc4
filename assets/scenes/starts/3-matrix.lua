-- A matrix of your own
-- Each column says where one axis goes. Drag any
-- number.
notation "opengl"

model(rows(1, 0.5, 0, 0,
           0, 1,   0, 0,
           0, 0,   1, 0,
           0, 0,   0, 1))
letter()
axes()

model(mat4(1))
letter(vec4(SILVER.rgb, 0.25))
grid()
