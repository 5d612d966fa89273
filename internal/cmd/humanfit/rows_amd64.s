#include "textflag.h"

// A row is 64 floats: 256 bytes, or the registers Y0 to Y7.
#define EACH(DO) DO(0, Y0); DO(32, Y1); DO(64, Y2); DO(96, Y3); DO(128, Y4); DO(160, Y5); DO(192, Y6); DO(224, Y7)

#define LOAD(at, Y) VMOVUPS at(DI), Y
#define STORE(at, Y) VMOVUPS Y, at(DI)
#define ADD(at, Y) VADDPS at(SI)(AX*1), Y, Y
#define STEP(at, Y) VMULPS Y, Y8, Y9; VADDPS at(SI)(AX*1), Y9, Y9; VMOVUPS Y9, at(SI)(AX*1)

TEXT ·addRowsAVX(SB), NOSPLIT, $0-56
	MOVQ sum+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ features_base+32(FP), BX
	MOVQ features_len+40(FP), CX
	EACH(LOAD)

next:
	DECQ    CX
	JL      done
	MOVWQZX (BX), AX
	ADDQ    $2, BX
	SHLQ    $8, AX
	EACH(ADD)
	JMP     next

done:
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·stepRowsAVX(SB), NOSPLIT, $0-80
	MOVQ step+0(FP), DI
	MOVQ rows_base+8(FP), SI
	MOVQ features_base+32(FP), BX
	MOVQ features_len+40(FP), CX
	MOVQ rates_base+56(FP), DX
	EACH(LOAD)

next:
	DECQ         CX
	JL           done
	MOVWQZX      (BX), AX
	ADDQ         $2, BX
	VBROADCASTSS (DX)(AX*4), Y8
	SHLQ         $8, AX
	EACH(STEP)
	JMP          next

done:
	VZEROUPPER
	RET
