-- The model matrix, in GLM
-- Each GLM call multiplies on the right, and a point stands further right still. So the call that is written last
-- acts first: read the code upwards. The faint letters are the steps on the way.
notation "opengl"
local x = slider("x", 4, -5, 5, "The move along x")
local angle = slider("angle", 60, -180, 180, "The turn about z, in degrees")
local width = slider("width", 1.5, -2, 2, "The stretch along x")
local order = choice("calls", {"translate rotate scale", "rotate translate scale", "scale translate rotate"},
                     "translate rotate scale", "In the order in which they are written")
camera{yaw = -12, pitch = 12, distance = 10, target = vec3(1.3, 1.9, 0)}

local T = glm.translate(vec3(x, 0, 0))
local R = glm.rotate(glm.radians(angle), vec3(0, 0, 1))
local S = glm.scale(vec3(width, 1, 1))

local last, second, first = T, R, S
if order == "rotate translate scale" then last, second, first = R, T, S end
if order == "scale translate rotate" then last, second, first = S, T, R end
local m = last * second * first

local function name(factor) return factor == T and "translate" or factor == R and "rotate" or "scale" end
model(m)
letter(GOLD)
label("3 " .. name(last), vec3(0.6, -0.9, 0), GOLD)
model(first)
letter(vec4(TEAL.rgb, 0.3))
label("1 " .. name(first), vec3(0.7, 2.9, 0), TEAL)
model(second * first)
letter(vec4(VIOLET.rgb, 0.3))
label("2 " .. name(second), vec3(1.2, 3, 0), VIOLET)
model(mat4(1))
axes(1.5)
grid()

show("m[0], the x axis", m[0])
show("m[3], the origin", m[3])
show("m * (1, 0, 0, 1)", m * vec4(1, 0, 0, 1))
show("m * (1, 0, 0, 0)", m * vec4(1, 0, 0, 0))
show("determinant", glm.determinant(m))

panels{matrix = "model", one_notation = true}
tries("Drag x. Only m[3], the last column, changes; a direction, with w = 0, does not feel it.",
      "Write rotate first, and drag angle. The turn now acts last, so the letter swings round the origin.",
      "Write scale first. The stretch acts on a letter that has been turned, and shears it.")
