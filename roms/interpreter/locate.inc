; Points ptr at the variable whose level is at (ip),y. The carry must be clear.
; Leaves Y two further on.

        lda (ip),y
        beq .local
        dec
        beq .parent
        stx saved_x
        inc
        cmp known
        bcc .known
        jsr follow_links
.known  asl
        tax
        iny
        lda (ip),y
        adc display,x
        sta ptr
        iny
        lda (ip),y
        adc display+1,x
        ldx saved_x
        bra .located
.parent iny
        lda (ip),y
        adc parent
        sta ptr
        iny
        lda (ip),y
        adc parent+1
        bra .located
.local  iny
        lda (ip),y
        adc base
        sta ptr
        iny
        lda (ip),y
        adc base+1
.located
        sta ptr+1
