create function media.is_same_shape(width integer, height integer, other_width integer, other_height integer)
returns boolean
language sql immutable
return 2 * abs(width::bigint * other_height - height::bigint * other_width)
<= greatest(width, height) + greatest(other_width, other_height);

comment on function media.is_same_shape is 'Whether two sizes differ in shape by no more than rounding does.';

grant execute on function media.is_same_shape to vitrina_admin;
