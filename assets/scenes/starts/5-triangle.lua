-- One triangle, in clip space
-- With the identity for every matrix, x and y run from
-- -1 to 1.
notation "opengl"
view(mat4(1))
projection(mat4(1))

triangle(vec2(-0.6, -0.6),
         vec2(0.6, -0.6),
         vec2(0, 0.7),
         RED, GREEN, BLUE)
