-- The look-at matrix
-- Write lookAt(), which takes the eye to the origin and
-- the centre onto the -z axis, with up towards +y. Up
-- need not be square to the line of sight.
notation "opengl"

function lookAt(eye, center, up)
  local w = glm.normalize(eye - center)
  local u = glm.normalize(glm.cross(up, w))
  local v = glm.cross(w, u)
  return rows(u, -glm.dot(u, eye),
              v, -glm.dot(v, eye),
              w, -glm.dot(w, eye),
              0, 0, 0, 1)
end

local eye = vec3(slider("x", 4, -8, 8),
                 slider("y", 3, -8, 8),
                 slider("z", 6, -8, 8))
view(lookAt(eye, vec3(0, 1, 0), vec3(0, 1, 0)))
letter()
axes()
grid()

withhold "glm.lookAt"
check("lookAt", "point", "point", "direction")
