; Moves ptr down by the index at lo,x.

        sec
        lda ptr
        sbc lo,x
        sta ptr
        lda ptr+1
        sbc mid,x
        sta ptr+1
