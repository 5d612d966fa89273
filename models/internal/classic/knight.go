package classic

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// Knight is a horse's head and chest, facing +X.
func Knight() solid.Solid {
	head := head()
	eye := head.Inlay(solid.Outline{{0.105, 0.862}, {0.118, 0.836}, {0.143, 0.824}, {0.170, 0.824}, {0.158, 0.851}, {0.133, 0.865}}, 0.008, 0.15)
	nostril := head.Inlay(solid.Outline{{0.335, 0.700}, {0.343, 0.674}, {0.368, 0.660}, {0.372, 0.680}, {0.356, 0.698}}, 0, 0.2)
	return solid.Join(solid.Lathe(foot(0.32, 24)), neck(), mane(), head, jaw(), ear().Paired(), eye, nostril)
}

func neck() solid.Solid {
	section := solid.Section{{0, 0}, {0.06, 0.5}, {0.24, 0.92}, {0.5, 1}, {0.78, 0.78}, {1, 0.3}}
	return solid.Loft(solid.Soft, section, []solid.Rib{
		{0.165, 0.155, -0.180, 0.155, 0.130, 0.5},
		{0.215, 0.240, -0.180, 0.250, 0.145, 0.9},
		{0.228, 0.325, -0.195, 0.350, 0.148, 1},
		{0.195, 0.410, -0.215, 0.460, 0.138, 1},
		{0.125, 0.495, -0.225, 0.570, 0.122, 1},
		{0.060, 0.570, -0.215, 0.685, 0.106, 1},
		{0.030, 0.640, -0.175, 0.795, 0.096, 1},
		{0.035, 0.700, -0.105, 0.885, 0.088, 1},
		{0.070, 0.740, -0.010, 0.930, 0.070, 1},
	}).Dim(0.06, 0.64, 0.19, 0.5)
}

func head() solid.Solid {
	section := solid.Section{{0, 0.35}, {0.14, 0.82}, {0.42, 1}, {0.72, 0.98}, {0.93, 0.62}, {1, 0}}
	return solid.Loft(solid.Soft, section, []solid.Rib{
		{-0.050, 0.760, -0.050, 0.880, 0.070, 0.9},
		{-0.015, 0.680, 0.010, 0.940, 0.108, 1},
		{0.045, 0.635, 0.090, 0.935, 0.122, 1},
		{0.115, 0.630, 0.170, 0.890, 0.112, 1},
		{0.175, 0.660, 0.230, 0.830, 0.085, 1},
		{0.235, 0.655, 0.295, 0.778, 0.068, 1},
		{0.295, 0.625, 0.360, 0.735, 0.072, 1},
		{0.345, 0.597, 0.400, 0.685, 0.068, 1},
		{0.380, 0.595, 0.408, 0.640, 0.042, 1},
	})
}

func jaw() solid.Solid {
	section := solid.Section{{0, 0.45}, {0.4, 1}, {1, 0.85}}
	return solid.Loft(solid.Soft, section, []solid.Rib{
		{0.130, 0.640, 0.170, 0.730, 0.065, 0.8},
		{0.215, 0.605, 0.250, 0.665, 0.056, 0.9},
		{0.270, 0.555, 0.300, 0.605, 0.056, 1},
		{0.315, 0.540, 0.338, 0.570, 0.042, 1},
	}).Dim(0.28, 0.63, 0.07, 0.15)
}

func ear() solid.Solid {
	section := solid.Section{{0, 0.7}, {0.6, 1}, {1, 0}}
	return solid.Loft(solid.Soft, section, []solid.Rib{
		{0.035, -0.06, -0.035, -0.06, 0.022, 0.7},
		{0.040, 0.030, -0.040, 0.030, 0.030, 1},
		{0.028, 0.085, -0.020, 0.090, 0.020, 1},
		{0.020, 0.140, 0.020, 0.140, 0, 1},
	}).Place(mgl32.HomogRotate3DX(0.2)).Move(0.01, 0.913, 0.058)
}

// mane is a row of locks down the crest, with a dark cut between each two.
func mane() solid.Solid {
	section := solid.Section{{0, 1}, {0.75, 0.8}, {1, 0}}
	crest := []solid.Rib{
		{-0.130, 0.170, -0.215, 0.160, 0.060, 1},
		{-0.135, 0.300, -0.255, 0.270, 0.075, 1},
		{-0.150, 0.420, -0.290, 0.400, 0.080, 1},
		{-0.160, 0.530, -0.312, 0.535, 0.080, 1},
		{-0.158, 0.635, -0.310, 0.670, 0.078, 1},
		{-0.135, 0.730, -0.275, 0.800, 0.075, 1},
		{-0.095, 0.810, -0.205, 0.910, 0.070, 1},
		{-0.040, 0.870, -0.105, 0.980, 0.058, 1},
		{0.020, 0.900, 0.010, 0.995, 0.040, 1},
	}
	var ribs []solid.Rib
	for i, lock := range crest[:len(crest)-1] {
		var cut solid.Rib
		for j := range cut {
			cut[j] = lock[j] + 0.85*(crest[i+1][j]-lock[j])
		}
		cut[2] += 0.2 * (cut[0] - cut[2])
		cut[3] += 0.2 * (cut[1] - cut[3])
		cut[4] *= 0.75
		cut[5] = 0.5
		ribs = append(ribs, lock, cut)
	}
	ribs = append(ribs, crest[len(crest)-1], solid.Rib{0.135, 0.915, 0.135, 0.915, 0, 1})
	return solid.Loft(solid.Crisp, section, ribs)
}
