package rival

// All is the cast, the weakest first: each piece of a chess set, in each colour.
var All = []*Rival{&pip, &tansy, &zaza, &bram, &otto, &nettle, &fenn, &jinx, &hilda, &magpie, &vesper, &aldric}
