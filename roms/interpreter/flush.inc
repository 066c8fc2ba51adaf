; Moves the cached values, down to the one that saved_x indexes, to RAM.
; Leaves top a page too low, so that Y can reach below it.

        dec top+1
        ldx #EMPTY
        cpx saved_x
        beq .flushed
        ldy #0
.value  dex
        dey
        lda hi,x
        sta (top),y
        dey
        lda mid,x
        sta (top),y
        dey
        lda lo,x
        sta (top),y
        cpx saved_x
        bne .value
        ldx #EMPTY
        tya
        clc
        adc top
        sta top
        bcs .flushed
        dec top+1
.flushed
