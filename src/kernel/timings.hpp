#pragma once

// How long things take on one core, in seconds unless the name ends in `_ns`. The figures were measured with AVX2, and
// lie between those of two AMD EPYCs, a Zen 2 and a Zen 3. A limb is 64 bits of a long number.
//
// The planners choose by these estimates and never by a clock, so that every shard makes the same plan. To change a
// figure for regions can therefore change a plan, and shards of different plans do not merge.

namespace semo::timing {

// The program and its threads.
inline constexpr double program_start = 0.002;
inline constexpr double work_per_thread = 0.003;     ///< the least work that repays starting a thread
inline constexpr double poll_before_sleep = 300e-6;  ///< how long an idle thread looks for work
inline constexpr double between_reports = 0.002;     ///< of progress
inline constexpr double cheap_count = 0.5;           ///< the longest count that is made only to number solutions

// Reading and counting tops.
inline constexpr double read_tops_byte = 2e-10;
inline constexpr double modular_top = 2e-10;
inline constexpr double ten_million_exact_tops = 0.5;   ///< printing included
inline constexpr double ten_million_tops_by_gmp = 2.2;  ///< the same on a target without vector transforms
inline constexpr double exact_tops_exponent = 1.15;     ///< the time grows as this power of the tops
inline constexpr double counts_in_an_unranking = 4;     ///< finding a tiling by its number takes so many counts' time

// Spelling a scroll on stones. A visit is a stone that meets a place of the scroll with its letter.
inline constexpr double exact_visit = 8e-9;
inline constexpr double exact_visit_limb = 2e-10;
inline constexpr double sparse_visit = 4e-9;
inline constexpr double sparse_stone = 1e-8;
inline constexpr double dense_stone = 2e-9;
inline constexpr double dense_vector = 4e-10;  ///< one stone on one vector of cells
inline constexpr double pair_stone = 4e-9;
inline constexpr double pair_visit = 7e-10;
inline constexpr double lazy_pair_visit = 4.5e-10;
inline constexpr double prepare_chain = 1e-6;  ///< for a kernel, besides the three below
inline constexpr double prepare_link = 4e-9;
inline constexpr double prepare_mask_byte = 5e-11;
inline constexpr double prepare_pair_entry = 2e-9;
inline constexpr double turn_of_stones = 1e-4;     ///< what an end takes at once
inline constexpr double work_for_two_ends = 1e-3;  ///< the least that repays a thread for the far end
inline constexpr double table_cell = 8e-9;         ///< of the plain table, which lists and explains walks
inline constexpr double table_cell_limb = 0.5e-9;

// Regions: building and planning.
inline constexpr double build_cell = 2e-7;
inline constexpr double order_cell = 80e-9;     ///< trying one vertex order
inline constexpr double search_share = 0.1;     ///< of the count's own time, which the search for a plan may take
inline constexpr double short_search = 0.15;    ///< its most for a narrow graph, or one that may be refused
inline constexpr double long_search = 1;        ///< its most for any other
inline constexpr double may_be_refused = 3600;  ///< a count that takes longer
inline constexpr double worth_sharding = 10;    ///< a count that takes longer is sliced into several jobs
inline constexpr double order_arc_cells =
    0.1;                                     ///< without places, an order takes so many cells' time more for each arc
inline constexpr double beam_state = 60e-9;  ///< one state of a beam search takes one more vertex
inline constexpr double beam_vertex = 0.05e-9;  ///< more for each vertex of the graph
inline constexpr double beam_arc = 0.7e-9;      ///< more for each slot, times the square of the mean degree

// Regions: a sweep in residues. Narrow ones have 32 bits, and wide ones 64.
inline constexpr double sweep_step = 15e-9;
inline constexpr double narrow_addition = 0.14e-9;
inline constexpr double weighted_addition = 0.23e-9;
inline constexpr double wide_addition = 0.3e-9;
inline constexpr double block_copy = 0.04e-9;         ///< more for each addition, once the array is worked on in blocks
inline constexpr double narrow_cache_miss = 0.04e-9;  ///< more again, once it is larger than the caches
inline constexpr double wide_cache_miss = 0.12e-9;
inline constexpr double shared_array_gain = 0.6;  ///< the speed that each further thread on one array adds
inline constexpr double backward_sweeps = 4;      ///< probabilities take so many sweeps' time, besides the forward ones
inline constexpr double products_in_gcd = 20;
inline constexpr double find_prime = 5e-6;
inline constexpr double interpolation_point = 0.5e-6;
inline constexpr double interpolation_point_pair = 5e-9;

// Regions: the product of three pieces' matrices.
inline constexpr double symmetric_search_share = 0.01;  ///< for `search_share`, since little beats three equal pieces
inline constexpr double scalar_product = 0.9e-9;
inline constexpr double vector_product = 0.08e-9;
inline constexpr double vector_reduction = 0.27e-9;  ///< of a 64-bit sum of products
inline constexpr double strassen_level_factor = 0.9;
inline constexpr double gather_entry = 2e-9;       ///< from a frontier into a matrix
inline constexpr double joined_product = 0.12e-9;  ///< where a branch joins, and the product is stored
inline constexpr double join_step = 1e-6;

// Regions: a sweep in whole numbers.
inline constexpr double integer_addition = 12e-9;
inline constexpr double integer_limb = 0.5e-9;
inline constexpr double shifted_integer_limb = 0.7e-9;  ///< a weight costs a shifted copy
inline constexpr double uncached_integer_factor = 3;
inline constexpr double integer_product = 20e-9;
inline constexpr double schoolbook_limb = 0.6e-9;  ///< times limbs^2; GMP takes the quickest of these three methods
inline constexpr double toom_limb = 4e-9;          ///< times limbs^1.5
inline constexpr double fft_limb = 300e-9;         ///< times limbs

// Regions: a sweep in polynomials.
inline constexpr double polynomial_addition = 20e-9;
inline constexpr double cached_term = 0.35e-9;
inline constexpr double uncached_term = 1.8e-9;
inline constexpr double rebuild_residue = 0.3e-6;  ///< by the Chinese remainder theorem
inline constexpr double rebuild_residue_prime = 3e-9;

// Regions: determinants. A front takes a fixed time, and more for each pivot, entry and product.
inline constexpr double determinant_cell = 5e-8;  ///< finding one tiling, for the sign
inline constexpr double determinant_prime = 1e-5;
inline constexpr double determinant_prime_pair = 5e-10;
inline constexpr double determinant_threads_exponent = 0.8;  ///< threads wait for each other near the root
inline constexpr double pfaffian_worth_a_rival = 2;          ///< one that takes longer is compared with a sweep
inline constexpr double front_ns = 60;
inline constexpr double front_entry_ns = 3;
inline constexpr double modular_pivot_ns = 150;
inline constexpr double modular_product_ns = 0.65;
inline constexpr double four_primes_pivot_ns = 70;
inline constexpr double four_primes_product_ns = 0.3;
inline constexpr double skew_front_ns = 600;
inline constexpr double skew_entry_ns = 6;
inline constexpr double skew_product_ns = 0.5;
inline constexpr double integer_front_ns = 200;
inline constexpr double integer_entry_ns = 20;
inline constexpr double bareiss_product_ns = 10;
inline constexpr double bareiss_limb_ns = 3;  ///< times limbs^1.5

// Regions: marching. A step adds two columns, for one strip of the free columns.
inline constexpr double tear_cell = 2e-8;
inline constexpr double residue_strip_ns = 8;
inline constexpr double residue_strip_product_ns = 50;  ///< more for a step with a weight
inline constexpr double integer_strip_ns = 12;
inline constexpr double integer_strip_limb_ns = 0.3;
inline constexpr double border_entry_ns = 60;
inline constexpr double reduce_limb_ns = 1.5;                    ///< of an entry of the border, by four primes
inline constexpr double least_modular_dissection_cell = 2.5e-7;  ///< a march that is quicker needs no rival
inline constexpr double least_exact_dissection_cell = 1e-6;

// Regions: listing and sampling.
inline constexpr double next_tiling = 2e-8;
inline constexpr double next_pairs_tiling = 3e-7;
inline constexpr double next_pairs_tiling_cell = 4e-8;  ///< a step may search most of the graph
inline constexpr double plan_sweep_cell = 2e-5;
inline constexpr double plan_determinant_cell = 2e-7;
inline constexpr double plan_planar_vertex = 2e-6;
inline constexpr double quick_skip = 0.2;  ///< skipping by counts is always chosen if it takes less
inline constexpr double sample_cell = 2e-6;
inline constexpr double cut_row_ns = 500;  ///< drawing the sides of a cut, modulo one prime
inline constexpr double cut_entry_ns = 8;
inline constexpr double sample_by_counts_arc = 3e-5;  ///< for the many small pieces

// Recurrences.
inline constexpr double guess_recurrence = 3;   ///< the most that the counts for a guess take together
inline constexpr double print_term = 4e-8;      ///< of a range
inline constexpr double print_limb = 9e-9;      ///< times limbs^1.5
inline constexpr double batch_of_terms = 0.02;  ///< the longest that a term waits to be written with later ones

// Listing and sampling in the program.
inline constexpr double list_step = 5e-8;       ///< from one solution to the next, besides its line
inline constexpr double list_character = 2e-9;  ///< to make and write one character of a line
inline constexpr double least_sample = 3e-6;    ///< to draw a number and find its solution, in a small instance
inline constexpr double sample_top = 5e-8;      ///< for each top, besides the long arithmetic

}  // namespace semo::timing
