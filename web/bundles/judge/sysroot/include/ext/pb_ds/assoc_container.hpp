// Only the names of GCC's policy-based structures, so that a template that never uses them compiles.
#pragma once

namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
template <class...> class tree_order_statistics_node_update;
template <class Key, class Mapped, class Order = void, class Tag = void,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;
template <class...> class priority_queue;
template <class...> class trie;

struct ov_tree_tag;
struct pat_trie_tag;
struct pairing_heap_tag;
struct binary_heap_tag;
struct binomial_heap_tag;
struct thin_heap_tag;
template <class...> class null_node_update;
template <class...> class trie_prefix_search_node_update;
template <class...> class trie_string_access_traits;
template <class...> class direct_mask_range_hashing;
template <class...> class direct_mod_range_hashing;
template <class...> class linear_probe_fn;
template <class...> class quadratic_probe_fn;
template <class...> class hash_exponential_size_policy;
class hash_prime_size_policy;
template <bool = false, class...> class hash_load_check_resize_trigger;
template <class Size = void, class Trigger = void, bool = false, class...> class hash_standard_resize_policy;
} // namespace __gnu_pbds

namespace __gnu_cxx {}
