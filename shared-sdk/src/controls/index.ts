// The few antd controls of the signed-out pages. The shell shares them apart from the whole of
// antd, which is several times their size, so these pages open quickly and still get the theme.
export { default as Alert } from 'antd/es/alert';
export { default as Button } from 'antd/es/button';
export { default as Form } from 'antd/es/form';
export { default as Input } from 'antd/es/input';
export { ProfilePicture } from './ProfilePicture';
