package gifenc

// cluster is the colours that one entry of a palette stands for.
type cluster struct {
	colors []rgb
	mean   rgb
	axis   rgb   // towards the colour farthest from the mean
	error  int64 // if all were the mean
}

func newCluster(colors []rgb) cluster {
	var sum rgb
	for _, color := range colors {
		sum = sum.plus(color)
	}
	n := int32(len(colors))
	c := cluster{colors: colors, mean: rgb{(sum.r + n/2) / n, (sum.g + n/2) / n, (sum.b + n/2) / n}}
	var farthest int32
	for _, color := range colors {
		distance := color.distance(c.mean)
		c.error += int64(distance)
		if distance > farthest {
			farthest = distance
			c.axis = color.minus(c.mean)
		}
	}
	return c
}

// split divides a cluster by the plane through its mean and across its axis. It reports false if all lie on one side.
func (c *cluster) split() (near, far cluster, ok bool) {
	count := 0
	for i, color := range c.colors {
		if color.minus(c.mean).dot(c.axis) <= 0 {
			c.colors[i], c.colors[count] = c.colors[count], color
			count++
		}
	}
	if count == 0 || count == len(c.colors) {
		return cluster{}, cluster{}, false
	}
	return newCluster(c.colors[:count]), newCluster(c.colors[count:]), true
}

// quantize returns at most count colours to stand for some samples, which it reorders. It keeps splitting
// the cluster with the largest error.
func quantize(samples []rgb, count int) []rgb {
	clusters := []cluster{newCluster(samples)}
	for len(clusters) < count {
		worst := &clusters[0]
		for i := range clusters {
			if clusters[i].error > worst.error {
				worst = &clusters[i]
			}
		}
		if worst.error == 0 {
			break
		}
		near, far, ok := worst.split()
		if !ok {
			worst.error = 0
			continue
		}
		*worst = near
		clusters = append(clusters, far)
	}
	means := make([]rgb, len(clusters))
	for i := range clusters {
		means[i] = clusters[i].mean
	}
	return means
}
