; Calls. A frame is laid out as in 4.07:
;
;   base+0  the last argument, with the others and a function's result above it
;   base-2  the static link: the base of the block that declares the routine
;   base-4  the dynamic link: the caller's base
;   base-6  the return address, with the variables below it

; Offsets from a pointer one page below the base
STATIC_LINK     = $FE
RETURN_ADDRESS  = $FA

op_cll:
        jsr push_frame
        jmp jump_second

; Never emitted by the compiler.
op_abscll:
        jsr push_frame
        ldy #3
        lda (ip),y
        pha
        dey
        lda (ip),y
        sta ip
        pla
        sta ip+1
        jmp fetch

push_frame:
        jsr flush
        ldy #1
        lda (ip),y
        cmp known
        bcs .walk
        asl
        tax
.link   dec top+1
        ldy #STATIC_LINK+1
        lda display+1,x
        sta (top),y
        sta display+3           ; which is the new frame's level 1
        dey
        lda display,x
        sta (top),y
        sta display+2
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
        inc top+1
        lda top
        sta base
        lda top+1
        sta base+1
        lda #2
        sta known
        ldx #EMPTY
        rts
.walk   jsr follow_links
        bra .link

op_rtn:
        lda base
        sta top
        lda base+1
        sta top+1
        dec base+1
        ldy #RETURN_ADDRESS
        lda (base),y
        sta ip
        iny
        lda (base),y
        sta ip+1
        iny
        lda (base),y
        tax
        iny
        lda (base),y
        sta base+1
        stx base
        lda #1
        sta known
        ldx #EMPTY
        jmp fetch

; Calls machine code.
op_cla:
        cpx #HAS_ONE
        bcs .miss
        jsr point
        inx
        phx
        lda call_p
        pha
        lda call_a
        ldx call_x
        ldy call_y
        plp
        jsr .call
        php
        sta call_a
        stx call_x
        sty call_y
        pla
        sta call_p
        cld                     ; the routine's flags are not the interpreter's
        cli
        plx
        jmp next1
.call   jmp (ptr)
.miss   jmp refill
