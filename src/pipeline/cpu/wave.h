/* wave.h: how a Frame's work is shared out. Commands are taken in waves of a bounded size. In each wave, geometry jobs
 * first turn primitives into binned triangles; then each tile draws its bins in the jobs' order. No two threads ever
 * touch the same pixel, so the picture cannot depend on how many there are. */
#pragma once
#include "cpu/bins.h"
#include "cpu/pipeline.h"

enum { JOB_PRIMITIVES = 2048, WAVE_JOBS = 64 };

/* A clear, or some of a draw's primitives. */
typedef struct Piece {
    Command command;
    uint16_t pipeline;
    uint32_t first_primitive, primitive_count;
} Piece;

typedef struct GeometryJob {
    size_t first_piece, piece_end;
    Bins bins;
} GeometryJob;

/* All zero is empty. */
typedef struct Wave {
    const Frame *frame;
    const Probe *probe; /* or NULL */
    const Tiles *tiles;
    Image *picture;   /* where its tiles are copied, or NULL */
    uint64_t *passed; /* by draw number: how many fragments of a counted draw passed every test */
    Pipeline *pipelines;
    Piece *pieces;
    size_t job_count;
    GeometryJob jobs[WAVE_JOBS];
} Wave;

/* What is still to be drawn. */
typedef struct Backlog {
    CommandRange commands;
    uint32_t primitives_done; /* of the first command */
} Backlog;

/* Fills the wave from the front of the backlog. Its frame, probe and tiles must be set. */
void wave_plan(Wave *wave, Backlog *backlog, TextureCache *textures);
void wave_free(Wave *wave);
