; Makes the frame for the call at ip, and leaves the carry clear.

        stx saved_x
        ldy #1
        lda (ip),y
        cmp #1
        beq .linked             ; a sibling, or this routine again: the same parent
        cmp known
        bcc .known
        jsr follow_links
.known  asl
        tax
        lda display,x
        sta parent
        lda display+1,x
        sta parent+1
.linked lda #2
        sta known

        .include flush.inc
        ldy #STATIC_LINK+1
        lda parent+1
        sta (top),y
        dey
        lda parent
        sta (top),y
        dey
        lda base+1
        sta (top),y
        dey
        lda base
        sta (top),y
        ldy #RETURN_ADDRESS
        clc
        lda ip
        adc #4
        sta (top),y
        iny
        lda ip+1
        adc #0
        sta (top),y

        lda top
        sta base
        lda top+1
        inc
        sta top+1
        sta base+1
