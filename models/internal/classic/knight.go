package classic

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// Knight is a horse's head and chest, facing +X.
func Knight() solid.Solid {
	base := solid.Lathe(foot(0.30, 24), solid.Profile{{0, 0.165, 1, 0.3}})
	horse := solid.Join(neck(), mane().Accented(), head(), ears())
	return solid.Join(base, horse.Scale(0.95, 0.9, 1.08).Move(0, -0.045, 0))
}

func neck() solid.Solid {
	section := solid.Section{{0, 0}, {0.06, 0.5}, {0.22, 0.9}, {0.48, 1}, {0.76, 0.8}, {1, 0.3}}
	return solid.Loft(solid.Soft, section, []solid.Rib{
		{0.190, 0.170, -0.190, 0.170, 0.160, 0.7},
		{0.226, 0.280, -0.186, 0.330, 0.158, 1},
		{0.212, 0.345, -0.202, 0.420, 0.146, 1},
		{0.170, 0.412, -0.218, 0.510, 0.130, 1},
		{0.105, 0.480, -0.226, 0.605, 0.112, 1},
		{0.046, 0.552, -0.216, 0.705, 0.098, 1},
		{0.014, 0.630, -0.176, 0.802, 0.090, 1},
		{0.030, 0.700, -0.105, 0.885, 0.086, 1},
		{0.070, 0.740, -0.010, 0.925, 0.070, 1},
	}).Dim(0.05, 0.65, 0.17, 0.45)
}

func head() solid.Solid {
	section := solid.Section{{0, 0.45}, {0.13, 0.86}, {0.42, 1}, {0.73, 0.95}, {0.93, 0.6}, {1, 0}}
	skull := solid.Loft(solid.Soft, section, []solid.Rib{
		{-0.050, 0.770, -0.085, 0.860, 0.060, 1},
		{-0.038, 0.700, -0.010, 0.928, 0.102, 1},
		{0.003, 0.640, 0.050, 0.938, 0.118, 1},
		{0.062, 0.614, 0.115, 0.918, 0.122, 1},
		{0.122, 0.622, 0.178, 0.874, 0.110, 1},
		{0.166, 0.634, 0.220, 0.832, 0.080, 1},
		{0.224, 0.606, 0.290, 0.764, 0.063, 1},
		{0.266, 0.560, 0.350, 0.716, 0.067, 1},
		{0.304, 0.540, 0.386, 0.674, 0.066, 1},
		{0.346, 0.550, 0.398, 0.624, 0.046, 1},
		{0.380, 0.580, 0.380, 0.580, 0, 1},
	}).Dim(0.135, 0.83, 0.06, 0.75).Dim(0.174, 0.680, 0.075, 0.62)
	eyes := skull.Inlay(solid.Outline{{0.098, 0.850}, {0.110, 0.826}, {0.135, 0.814}, {0.168, 0.816}, {0.153, 0.842}, {0.127, 0.855}}, 0.008, 0.1)
	nostrils := skull.Inlay(solid.Outline{{0.326, 0.688}, {0.336, 0.666}, {0.361, 0.650}, {0.364, 0.666}, {0.348, 0.684}}, 0.003, 0.18)
	return solid.Join(skull.Notch(0.268, 0.642, -46, -32, 0.05, 0.25), eyes, nostrils)
}

func ears() solid.Solid {
	section := solid.Section{{0, 0}, {0.2, 1}, {0.8, 0.9}, {1, 0}}
	ear := solid.Loft(solid.Soft, section, []solid.Rib{
		{0.030, -0.070, -0.040, -0.070, 0.020, 0.7},
		{0.042, 0.035, -0.044, 0.030, 0.026, 1},
		{0.040, 0.088, -0.022, 0.094, 0.019, 1},
		{0.032, 0.145, 0.032, 0.145, 0, 1},
	}).Place(mgl32.HomogRotate3DX(0.22)).Move(0, 0.908, 0.056)
	hollows := ear.Inlay(solid.Outline{{0.006, 0.915}, {0.025, 0.945}, {0.023, 1.000}, {-0.010, 0.950}}, 0.002, 0.4)
	return solid.Join(ear.Paired(), hollows)
}

// mane is a row of locks down the crest, each tucked under the next by a dark cut.
func mane() solid.Solid {
	const locks = 7
	crest := []solid.Rib{
		{-0.130, 0.200, -0.222, 0.140, 0.085, 1},
		{-0.135, 0.345, -0.250, 0.275, 0.088, 1},
		{-0.145, 0.480, -0.288, 0.425, 0.086, 1},
		{-0.150, 0.600, -0.308, 0.585, 0.080, 1},
		{-0.135, 0.715, -0.288, 0.745, 0.076, 1},
		{-0.095, 0.810, -0.218, 0.880, 0.072, 1},
		{-0.040, 0.870, -0.110, 0.962, 0.060, 1},
		{0.030, 0.890, 0.020, 0.982, 0.042, 1},
	}
	var ribs []solid.Rib
	for i := float32(0); i < locks; i++ {
		cut := solid.RibAt(crest, (i+0.9)/locks)
		cut[2] += 0.08 * (cut[0] - cut[2])
		cut[3] += 0.08 * (cut[1] - cut[3])
		cut[4] *= 0.72
		cut[5] = 0.5
		ribs = append(ribs, solid.RibAt(crest, i/locks), cut)
	}
	forelock := solid.Rib{0.150, 0.905, 0.150, 0.905, 0, 1}
	return solid.Loft(solid.Crisp, solid.Section{{0, 1.12}, {1, 0.55}}, append(ribs, crest[len(crest)-1], forelock))
}
