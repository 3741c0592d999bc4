-- Rotation about an axis
-- Write rotate(), which turns by an angle about any
-- unit axis, anticlockwise as seen from the axis's tip.
-- Rodrigues, where N v = n x v:
-- R = cos(a) I + (1 - cos(a)) n n^T + sin(a) N
notation "opengl"

function rotate(angle, n)
  local across = mat3(rows( 0,   -n.z,  n.y,
                            n.z,  0,   -n.x,
                           -n.y,  n.x,  0))
  return cos(angle) * mat3(1)
       + (1 - cos(angle)) * glm.outerProduct(n, n)
       + sin(angle) * across
end

local axis = glm.normalize(vec3(1, 2, 1))
local degrees = slider("degrees", 70, -180, 180)
local turn = rotate(glm.radians(degrees), axis)
show("R", turn)
model(turn)
letter()
model(mat4(1))
arrow(3 * axis, VIOLET)
grid()

withhold "glm.rotate"
check("rotate", {-3.1, 3.1}, "direction")
