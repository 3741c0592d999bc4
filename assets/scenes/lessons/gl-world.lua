-- The model matrix, in GLM
-- Each GLM call multiplies on the right, and a point stands
-- further right still. So the call that is written last acts
-- first: read the code upwards. The faint letters are the steps
-- on the way.
notation "opengl"
local x = slider("x", 4, -5, 5, "The move along x")
local angle = slider("angle", 60, -180, 180, "The turn about z, in degrees")
local width = slider("width", 1.5, -2, 2, "The stretch along x")
local calls = choice("calls", {"translate rotate scale",
                               "rotate translate scale",
                               "scale translate rotate"},
                     "translate rotate scale", "In the order of writing")
camera{yaw = -12, pitch = 12, distance = 10, target = vec3(1.3, 1.9, 0)}

local move, size = vec3(x, 0, 0), vec3(width, 1, 1)
local turn, Z = glm.radians(angle), vec3(0, 0, 1)

local m = mat4(1)
local steps -- in the order of acting
if calls == "translate rotate scale" then
  m = glm.translate(m, move)
  m = glm.rotate(m, turn, Z)
  m = glm.scale(m, size)
  steps = {"scale", "rotate", "translate"}
elseif calls == "rotate translate scale" then
  m = glm.rotate(m, turn, Z)
  m = glm.translate(m, move)
  m = glm.scale(m, size)
  steps = {"scale", "translate", "rotate"}
else
  m = glm.scale(m, size)
  m = glm.translate(m, move)
  m = glm.rotate(m, turn, Z)
  steps = {"rotate", "translate", "scale"}
end
model(m)
letter(GOLD)
label("3 " .. steps[3], vec3(-0.5, -0.5, 0), GOLD)

-- The letter after one step, and after two.
local alone = {translate = glm.translate(move), rotate = glm.rotate(turn, Z),
               scale = glm.scale(size)}
model(alone[steps[1]])
letter(vec4(TEAL.rgb, 0.3))
label("1 " .. steps[1], vec3(0.7, 2.9, 0), TEAL)
model(alone[steps[2]] * alone[steps[1]])
letter(vec4(VIOLET.rgb, 0.3))
label("2 " .. steps[2], vec3(1.2, 3, 0), VIOLET)
model(mat4(1))
axes(1.5)
grid()

show("m[0], the x axis", m[0])
show("m[3], the origin", m[3])
show("m * (1, 0, 0, 1)", m * vec4(1, 0, 0, 1))
show("m * (1, 0, 0, 0)", m * vec4(1, 0, 0, 0))
show("determinant", glm.determinant(m))

panels{matrix = "model", one_notation = true}
tries("Drag x. Only m[3], the last column, changes; a direction, with w = " ..
      "0, does not feel it.",
      "Write rotate first, and drag angle. The turn now acts last, so the " ..
      "letter swings round the origin.",
      "Write scale first. The stretch acts on a letter that has been " ..
      "turned, and shears it.")
