-- The view matrix, in GLM
-- OpenGL has no camera: the eye is always at the origin, looking
-- down -z. glm::lookAt moves the world until that is true. It is
-- the inverse of the matrix that would place a camera, so its
-- last column is not the eye.
notation "opengl"
local eye = vec3(slider("eye_x", 4, -8, 8, "Where the camera stands"),
                 slider("eye_y", 3, -2, 8, "Its height"),
                 slider("eye_z", 6, -8, 8, "Where the camera stands"))
local center = vec3(slider("center_x", 0, -4, 4, "The point that it looks at"),
                    1, 0)
local lean = rad(slider("lean", 0, -90, 90,
                        "Tilts the up vector towards x, in degrees"))
local built = choice("view", {"lookAt", "inverse of pose", "pose"}, "lookAt",
                     "How the view matrix is made")
local up = vec3(sin(lean), cos(lean), 0)

if glm.length(glm.cross(up, eye - center)) < 0.001 then
  show("no view", "the camera looks along its up vector, or at itself")
else
  -- The camera's own axes, and where it stands, are the columns of its pose.
  local back = glm.normalize(eye - center)
  local right = glm.normalize(glm.cross(up, back))
  local pose = mat4(vec4(right, 0), vec4(glm.cross(back, right), 0),
                    vec4(back, 0), vec4(eye, 1))
  local v = built == "lookAt" and glm.lookAt(eye, center, up)
    or built == "pose" and pose or glm.inverse(pose)
  view(v)
  show("eye in world", eye)
  show("view[3]", v[3].xyz)
  local function in_view(p) -- without the float's rounding errors
    local q = v * vec4(p, 1)
    return vec3(round(q.x, 4), round(q.y, 4), round(q.z, 4))
  end
  show("eye in view", in_view(eye))
  show("center in view", in_view(center))
end
projection(glm.perspective(glm.radians(60), aspect, 1, 14))

model(glm.translate(vec3(-2, 0, 0)))
letter(GOLD)
model(glm.translate(vec3(1.2, 0.6, -1.5)) * glm.scale(vec3(0.6)))
cube(TEAL)
model(glm.translate(center) * glm.scale(vec3(0.15)))
sphere(PINK)
label("center", vec3(0, 3.5, 0), PINK)
model(mat4(1))
axes(0.8)
grid()

panels{matrix = "view", observer = true, one_notation = true}
tries("Drag Eye x. In view space the eye stays at (0, 0, 0), and the center " ..
      "stays on the -z axis.",
      "Drag lean. The camera rolls one way, and the picture the other.",
      "Choose inverse of pose: nothing changes. Choose pose, which forgets " ..
      "the inverse, and the scene is lost.")
