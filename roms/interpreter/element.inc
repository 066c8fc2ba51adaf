; Moves ptr down to the integer whose index is at lo,x.

        lda mid,x
        bne .far
        lda lo,x
        asl
        bcs .far
        adc lo,x
        bcs .far
        eor #$FF                ; three times the index fits in a byte
        sec
        adc ptr
        sta ptr
        bcs .element
        dec ptr+1
        bra .element
.far    jsr subtract_three
.element
