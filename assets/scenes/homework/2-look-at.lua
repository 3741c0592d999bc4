-- The look-at matrix
-- Write lookAt(), which takes the eye to the origin and
-- the centre onto the -z axis, with up towards +y. Up
-- need not be square to the line of sight.
notation "opengl"

function lookAt(eye, center, up)
  return glm.translate(vec3(0, 0, -9))
end

local eye = vec3(slider("x", 4, -8, 8),
                 slider("y", 3, -8, 8),
                 slider("z", 6, -8, 8))
view(lookAt(eye, vec3(0, 1, 0), vec3(0, 1, 0)))
letter()
axes()
grid()
