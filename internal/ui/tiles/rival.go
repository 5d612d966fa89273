package tiles

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/ui"
	"grandmastergrid/models"
)

// smallPortrait is the side, in pixels, below which a portrait closes in on the face.
const smallPortrait = 72

// Rival fills a box, which should be about square, with a rival's portrait.
func (p *Painter) Rival(r draw.Rect, id rival.ID) {
	if p.env.FirstFrame { // a portrait needs shaders that nothing else in that frame does
		p.env.LeftOut = true
		return
	}
	p.paint(r, r, subject{rival: id})
}

// RivalAmongMany is Rival for a screen full of portraits. Building all at once would hold up its
// entrance, so each frame builds a few, and leaves blanks for the rest.
func (p *Painter) RivalAmongMany(r draw.Rect, id rival.ID) {
	const perFrame = 3
	if !p.builtAt.Equal(p.env.Now) {
		p.built = 0
		p.builtAt = p.env.Now
	}
	if _, ready := p.portraits[id]; !ready {
		if p.built == perFrame {
			p.env.LeftOut = true
			p.env.Widgets.Fill(r, radius, p.env.Widgets.Theme.Control)
			return
		}
		p.built++
	}
	p.Rival(r, id)
}

// portraitOf builds a rival's model once, for all the sizes at which it is shown.
func (p *Painter) portraitOf(id rival.ID) models.Portrait {
	portrait, ok := p.portraits[id]
	if !ok {
		portrait, _ = models.NewPortrait(string(id)) // an unknown rival's is blank
		p.portraits[id] = portrait
	}
	return portrait
}

func portraitPicture(portrait models.Portrait, size image.Point) *draw.Picture {
	reach, lift := float32(1), float32(0)
	if max(size.X, size.Y) < smallPortrait {
		reach, lift = .88, .08
		size = size.Mul(2) // thin lines need more samples than multisampling gives
	}
	sky := draw.Sky{Inner: draw.Hex(portrait.Inner), Outer: draw.Hex(portrait.Outer), Center: mgl32.Vec2{.5, .45}}

	picture := &draw.Picture{Size: size}
	picture.World.Setting = portraitSetting(sky, size, reach, lift)
	if portrait.Lit != nil {
		white := draw.Hex(0xffffff)
		picture.World.Instances = []draw.Instance{
			{Mesh: portrait.Lit, Model: mgl32.Ident4(), Material: draw.Lit, Color: white, Shadowless: true},
			{Mesh: portrait.Flat, Model: mgl32.Ident4(), Material: draw.Baked, Color: white, Shadowless: true},
		}
	}
	return picture
}

// portraitSetting looks straight at a square about the origin, raised by lift, whose half side is reach.
func portraitSetting(sky draw.Sky, size image.Point, reach, lift float32) draw.Setting {
	const distance, depth = 60, 4
	half := mgl32.Vec2{float32(size.X), float32(size.Y)}.Mul(reach / float32(max(size.X, size.Y, 1)) * (distance - depth) / distance)
	lens := mgl32.Frustum(-half[0], half[0], -half[1], half[1], distance-depth, distance+depth)
	return draw.Setting{
		ViewProjection: lens.Mul4(mgl32.Translate3D(0, -lift, -distance)), Eye: mgl32.Vec3{0, lift, distance}, CloseUp: true,
		Light: portraitLight(sky), Sky: sky, Haze: draw.Haze{Far: 1}, Veil: draw.Veil{To: 1},
	}
}

// portraitLight gives the shadows and the rim the sky's colours, so that a figure belongs to its scenery.
func portraitLight(sky draw.Sky) draw.Light {
	white := draw.Hex(0xffffff)
	light := draw.Daylight()
	light.Key = mgl32.Vec3{-.7, .7, .75}.Normalize()
	light.KeyColor = light.KeyColor.Fade(.86)
	light.Above = sky.Inner.Mix(white, .8).Fade(.42)
	light.Below = sky.Outer.Mix(white, .5).Fade(.46)
	light.Rim = sky.Inner.Mix(white, .4)
	return light
}

// Stars paints a row of stars in the middle of r, as large as its height, of which some have been earned.
func Stars(env *ui.Env, r draw.Rect, earned, of int) {
	c := env.Widgets
	size := min(r.H, r.W/float32(of))
	r = r.Middle(size*float32(of), size)
	for i := range of {
		if i < earned {
			c.Icon(r.CutLeft(size, 0), icons.ToggleStar, size, c.Gold())
		} else {
			c.Icon(r.CutLeft(size, 0), icons.ToggleStarBorder, size, c.Theme.Quiet.Fade(.6))
		}
	}
}
