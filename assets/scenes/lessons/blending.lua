-- Blending
-- "Over" mixes a new colour with what is there: alpha * new + (1
-- - alpha) * old. Whatever is drawn last counts most, wherever it
-- stands, so the depth buffer cannot sort glass for you. Draw it
-- from far to near.
notation "opengl"
local subject = choice("subject", {"panes", "sprite"}, "panes",
                       "Two panes of glass, or a magnified cut-out")
local alpha = clamp(slider("alpha", 0.6, 0, 1, "How much a pane hides"), 0, 1)
local writes = toggle("depth_writes", false, "Let the panes write their depth")
local NEAR, FAR, PAPER = vec3(1, 0, 0), vec3(0, 0.4, 1), vec3(1)

local function over(new, old) return alpha * new + (1 - alpha) * old end

local function card(x, name)
  model(glm.translate(vec3(x, 0, 0)))
  SetRenderState(D3DRS_ALPHABLENDENABLE, false)
  SetRenderState(D3DRS_ZWRITEENABLE, true)
  texture()
  squares({vec3(0, 0, -2)}, 4, PAPER)
  label(name, vec2(0, -2.35))
  SetRenderState(D3DRS_ALPHABLENDENABLE, true)
  SetRenderState(D3DRS_ZWRITEENABLE, writes)
  SetRenderState(D3DRS_SRCBLEND, D3DBLEND_SRCALPHA)
  SetRenderState(D3DRS_DESTBLEND, D3DBLEND_INVSRCALPHA)
end

local function near_pane()
  squares({vec3(-0.5, -0.5, 1)}, 2.4, vec4(NEAR, alpha))
  label("near", vec2(-1.1, -1.3))
end

local function far_pane()
  squares({vec3(0.5, 0.5, -1)}, 2.4, vec4(FAR, alpha))
  label("far", vec2(1.2, 1.3))
end

-- Its clear texels are (0, 0, 0, 0). The filter mixes that black in, so what it
-- gives is already times alpha.
local function sprite()
  local X, O = vec4(1, 0.8, 0, 1), vec4(0)
  texture{{O, O, O, O, O},
          {O, O, X, O, O},
          {O, X, X, X, O},
          {O, O, X, O, O},
          {O, O, O, O, O}, wrap = "clamp"}
  mesh{positions = {vec2(-2, -2), vec2(2, -2), vec2(2, 2), vec2(-2, 2)},
       mode = "fan",
       uvs = {vec2(0, 0), vec2(1, 0), vec2(1, 1), vec2(0, 1)}}
end

diagram(-4.4, 4.4, -2.8, 2.3)
SetRenderState(D3DRS_ZFUNC, D3DCMP_LESS)
if subject == "panes" then
  card(-2.2, "far, then near")
  far_pane()
  near_pane()
  card(2.2, "near, then far")
  near_pane()
  far_pane()
  show("overlap, left", over(NEAR, over(FAR, PAPER)))
  show("overlap, right",
       writes and over(NEAR, PAPER) or over(FAR, over(NEAR, PAPER)))
else
  card(-2.2, "times alpha again")
  sprite()
  card(2.2, "premultiplied")
  SetRenderState(D3DRS_SRCBLEND, D3DBLEND_ONE)
  sprite()
  local rim = vec4(1, 0.8, 0, 1) / 2 -- halfway to a clear texel
  show("rim, left", rim.a * rim.rgb + (1 - rim.a) * PAPER)
  show("rim, right", rim.rgb + (1 - rim.a) * PAPER)
end

paper_colors "exact"
panels{legend = false}
tries("Drag alpha towards 1. On the right, the far pane comes to hide the " ..
      "near one.",
      "Put alpha back to 0.6 and tick Depth writes. The far pane fails the " ..
      "depth test, and is missing behind glass.",
      "Choose sprite. Its rim is grey on the left, where filtered colours " ..
      "are multiplied by alpha a second time.")
